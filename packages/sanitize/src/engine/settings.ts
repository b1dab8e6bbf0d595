import { defaultDetectors } from "../detectors/defaults.js";
import { GuardedError } from "../errors.js";
import type { AsyncDetector, Level, SanitizerOptions } from "../types.js";

export interface Settings {
  detectors: readonly AsyncDetector[];
  disabled: ReadonlySet<string | undefined>;
  allowed: RegExp | undefined;
  level: Level;
  timeoutMs: number;
  signal?: () => AbortSignal;
}

const DEFAULT_TIMEOUT_MS: number = 10_000;
/** Timers treat anything longer as zero. */
const MAX_TIMEOUT_MS: number = 2 ** 31 - 1;
const OPTION_NAMES: readonly (keyof SanitizerOptions)[] = [
  "detectors",
  "disable",
  "allow",
  "level",
  "timeoutMs",
  "maxChars",
  "escapeMarkers",
  "keepLines",
];

function demand(isMet: boolean, message: string): void {
  if (!isMet) throw new GuardedError("invalid_option", message);
}

const isWordList = (list: unknown): boolean =>
  Array.isArray(list) && list.every((item) => typeof item === "string" && item.trim() !== "");

export function readOptions(options: SanitizerOptions): Settings {
  const { detectors = defaultDetectors, disable = [], allow = [], level = "balanced" } = options;
  const { timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  for (const name of Object.keys(options)) {
    demand(
      OPTION_NAMES.some((known) => known === name),
      `Unknown option "${name}". The options are ${OPTION_NAMES.join(", ")}.`,
    );
  }
  demand(
    Array.isArray(detectors) &&
      detectors.every((one) => typeof one?.id === "string" && typeof one.detect === "function"),
    "detectors must be a list of objects, each with an id and a detect function.",
  );
  demand(isWordList(disable), "disable must be a list of rule ids, detector ids or categories.");
  demand(isWordList(allow), "allow must be a list of phrases, none of them empty.");
  demand(level === "balanced" || level === "strict", 'level must be "balanced" or "strict".');
  demand(timeoutMs > 0 && timeoutMs <= MAX_TIMEOUT_MS, `timeoutMs must be between 1 and ${MAX_TIMEOUT_MS}.`);

  return {
    detectors: detectors.filter((detector) => !disable.includes(detector.id)),
    disabled: new Set(disable),
    allowed: allow.length > 0 ? anyPhrase(allow) : undefined,
    level,
    timeoutMs,
  };
}

function anyPhrase(phrases: readonly string[]): RegExp {
  const sources = [...phrases]
    .sort((a, b) => b.length - a.length)
    .map((phrase) => phrase.trim())
    .map((phrase) => {
      const words = phrase.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s{1,80}");
      // Allowing "no" must not blind the rules to "ignore".
      return `${/^\w/.test(phrase) ? "\\b" : ""}${words}${/\w$/.test(phrase) ? "\\b" : ""}`;
    });
  return new RegExp(sources.join("|"), "giu");
}
