import { GuardedError } from "../errors.js";
import { MAX_INPUT_LENGTH } from "../limits.js";
import { forgetScan } from "../text/scan.js";
import type { Finding, SanitizeOptions, SanitizeResult, Sanitizer, SanitizerOptions } from "../types.js";
import { addCount, decideVerdict, emptyFlags } from "../verdict.js";
import { type Cleaned, clean, type Detect } from "./clean.js";
import { runAsync } from "./run-async.js";
import { runDetectors } from "./run-detectors.js";
import { readOptions } from "./settings.js";
import { Stream } from "./stream.js";
import { truncate } from "./truncate.js";

type CallOptions = Required<SanitizeOptions>;

const DEFAULTS: CallOptions = { maxChars: Number.POSITIVE_INFINITY, escapeMarkers: true, keepLines: false };
const RECHECK: CallOptions = { ...DEFAULTS, escapeMarkers: false };

export function createSanitizer(options: SanitizerOptions = {}): Sanitizer {
  const settings = readOptions(options);
  const defaults = withOverrides(DEFAULTS, options);
  const detect: Detect = (text) => runDetectors(settings, text);

  return {
    sanitize: (text, overrides) => sanitizeWith(detect, text, withOverrides(defaults, overrides)),
    inspect: (text) => inspectWith(detect, text),
    sanitizeAsync: (text, overrides) =>
      runAsync(settings, (waiting) => sanitizeWith(waiting, text, withOverrides(defaults, overrides))),
    inspectAsync: (text) => runAsync(settings, (waiting) => inspectWith(waiting, text)),
    startStream(overrides) {
      const call = withOverrides(defaults, overrides);
      return new Stream({
        reach: Math.max(0, ...settings.detectors.map((detector) => detector.reach ?? 0)),
        maxChars: call.maxChars,
        clean: (text) => runAsync(settings, (waiting) => cleanInput(text, waiting, call)),
        truncate: (text) => runAsync(settings, (waiting) => truncateWith(waiting, text, call.maxChars)),
      });
    },
  };
}

function withOverrides(base: CallOptions, overrides: SanitizeOptions | undefined): CallOptions {
  if (overrides === undefined) return base;
  const { maxChars = base.maxChars, escapeMarkers = base.escapeMarkers, keepLines = base.keepLines } = overrides;
  if (maxChars >= 0 && Math.floor(maxChars) === maxChars) return { maxChars, escapeMarkers, keepLines };
  throw new GuardedError("invalid_option", "maxChars must be a whole number, zero or more.");
}

function cleanInput(text: string, detect: Detect, options: CallOptions): Cleaned | undefined {
  if (typeof text !== "string") throw new GuardedError("invalid_input", "The text to sanitize must be a string.");
  if (text.length > MAX_INPUT_LENGTH) {
    throw new GuardedError(
      "input_too_large",
      `The text is longer than ${MAX_INPUT_LENGTH} characters. Stream it through sanitizeStream instead.`,
    );
  }
  try {
    return clean(text, detect, options);
  } finally {
    forgetScan();
  }
}

function sanitizeWith(detect: Detect, input: string, options: CallOptions): SanitizeResult {
  const cleaned = cleanInput(input, detect, options);
  const flags = emptyFlags();
  if (cleaned === undefined && input.length <= options.maxChars) return { text: input, flags, verdict: "safe" };

  const whole = cleaned?.edited.text ?? input;
  flags.had_invisible_chars = cleaned !== undefined && cleaned.invisibles.length > 0;
  flags.truncated = whole.length > options.maxChars;
  for (const { category } of cleaned?.edited.edits ?? []) {
    if (category !== undefined) addCount(flags.suspicious_patterns, category, 1);
  }
  const text = flags.truncated ? truncateWith(detect, whole, options.maxChars) : whole;
  return { text, flags, verdict: decideVerdict(flags) };
}

function truncateWith(detect: Detect, text: string, maxChars: number): string {
  // A custom detector may match the words in its own marker.
  const isInMarker = (at: number): boolean => /\[FILTERED:[^\]]*$/.test(text.slice(Math.max(0, at - 80), at + 1));
  const outsideMarkers: Detect = (head) => detect(head).filter(({ end }) => !isInMarker(end - 1));
  return truncate(text, maxChars, (head) => cleanInput(head, outsideMarkers, RECHECK)?.edited.edits[0]?.start);
}

function inspectWith(detect: Detect, text: string): Finding[] {
  const findings = cleanInput(text, detect, RECHECK)?.findings ?? [];
  // A rule may match one sentence in several ways.
  const distinct = new Map(findings.map((finding) => [JSON.stringify(finding), finding]));
  return [...distinct.values()].sort((a, b) => a.start - b.start || b.end - a.end);
}
