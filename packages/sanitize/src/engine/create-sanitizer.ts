import { GuardedError } from "../errors.js";
import { MAX_INPUT_LENGTH } from "../limits.js";
import { forgetScan } from "../text/scan.js";
import type { Finding, SanitizeOptions, SanitizeResult, Sanitizer, SanitizerOptions } from "../types.js";
import { addCount, decideVerdict, emptyFlags } from "../verdict.js";
import { type Cleaned, clean, type Detect } from "./clean.js";
import { runAsync } from "./run-async.js";
import { runDetectors } from "./run-detectors.js";
import { readOptions } from "./settings.js";
import { truncate } from "./truncate.js";

export function createSanitizer(options: SanitizerOptions = {}): Sanitizer {
  const settings = readOptions(options);
  const detect: Detect = (text) => runDetectors(settings, text);

  return {
    sanitize: (text, overrides) => sanitizeWith(detect, text, options, overrides),
    inspect: (text) => inspectWith(detect, text),
    sanitizeAsync: (text, overrides) =>
      runAsync(settings, (waiting) => sanitizeWith(waiting, text, options, overrides)),
    inspectAsync: (text) => runAsync(settings, (waiting) => inspectWith(waiting, text)),
  };
}

function cleanInput(text: string, detect: Detect, escapeMarkers: boolean): Cleaned | undefined {
  if (typeof text !== "string") throw new GuardedError("invalid_input", "The text to sanitize must be a string.");
  if (text.length > MAX_INPUT_LENGTH) {
    throw new GuardedError(
      "input_too_large",
      `The text is longer than ${MAX_INPUT_LENGTH} characters. Stream it through sanitizeStream instead.`,
    );
  }
  try {
    return clean(text, detect, escapeMarkers);
  } finally {
    forgetScan();
  }
}

function sanitizeWith(
  detect: Detect,
  input: string,
  defaults: SanitizeOptions,
  overrides: SanitizeOptions | undefined,
): SanitizeResult {
  const maxChars = overrides?.maxChars ?? defaults.maxChars ?? Number.POSITIVE_INFINITY;
  if (!(maxChars >= 0 && Math.floor(maxChars) === maxChars)) {
    throw new GuardedError("invalid_option", "maxChars must be a whole number, zero or more.");
  }
  const cleaned = cleanInput(input, detect, overrides?.escapeMarkers ?? defaults.escapeMarkers ?? true);
  const flags = emptyFlags();
  if (cleaned === undefined && input.length <= maxChars) return { text: input, flags, verdict: "safe" };

  let text = cleaned?.edited.text ?? input;
  flags.had_invisible_chars = cleaned?.hadInvisibles ?? false;
  for (const { category } of cleaned?.edited.edits ?? []) {
    if (category !== undefined) addCount(flags.suspicious_patterns, category, 1);
  }
  if (text.length > maxChars) {
    const outsideMarkers: Detect = (head) => detect(head).filter((finding) => !cleaned?.edited.editAt(finding.start));
    text = truncate(text, maxChars, (head) => cleanInput(head, outsideMarkers, false)?.edited.edits[0]?.start);
    flags.truncated = true;
  }
  return { text, flags, verdict: decideVerdict(flags) };
}

function inspectWith(detect: Detect, text: string): Finding[] {
  const findings = cleanInput(text, detect, false)?.findings ?? [];
  // A rule may match one sentence in several ways.
  const distinct = new Map(findings.map((finding) => [JSON.stringify(finding), finding]));
  return [...distinct.values()].sort((a, b) => a.start - b.start || b.end - a.end);
}
