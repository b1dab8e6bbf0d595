import {
  decideVerdict,
  defaultSanitizer,
  emptyFlags,
  GuardedError,
  type SanitizeOptions,
  type SanitizeResult,
  type Sanitizer,
} from "@guarded/sanitize";
import { type Check, Cleaner, CleanStrings, RECHECK } from "./cleaner.js";
import { demandJson } from "./json-syntax.js";
import { cleanJsonText } from "./json-text.js";
import { MAX_JSON_LAYERS } from "./limits.js";
import type { TextOptions, ValueResult } from "./types.js";
import { Walk } from "./walk.js";

type Job<Value> = (cleaner: Cleaner) => Value;

/** How many strings wait for an asynchronous detector at once. */
const CONCURRENCY: number = 8;

/**
 * An API's keys come again in every response. Only the built-in detectors are known to answer the same each time,
 * so only their answers outlive a call.
 */
const BUILT_IN_CLEAN_KEYS: Record<"escaped" | "kept", CleanStrings> = {
  escaped: new CleanStrings(true),
  kept: new CleanStrings(true),
};
const asyncSanitizers: WeakSet<Sanitizer> = new WeakSet();

/** Sanitizes every string and key. Parts that need no change are the input's own objects, not copies. */
export function sanitizeValue<Value>(value: Value, options: TextOptions = {}): ValueResult<Value> {
  return run((cleaner) => new Walk(cleaner).value(value) as Value, options);
}

/** `sanitizeValue` for a sanitizer whose detectors may return promises. */
export function sanitizeValueAsync<Value>(value: Value, options: TextOptions = {}): Promise<ValueResult<Value>> {
  return runAsync((cleaner) => new Walk(cleaner).value(value) as Value, options);
}

/** Like `sanitizeValue`, from JSON text to JSON text, so that numbers stay as written. */
export function sanitizeJson(json: string, options: TextOptions = {}): ValueResult<string> {
  return run(jsonJob(json), options);
}

export async function sanitizeJsonAsync(json: string, options: TextOptions = {}): Promise<ValueResult<string>> {
  return runAsync(jsonJob(json), options);
}

function jsonJob(json: string): Job<string> {
  demandJson(json);
  return (cleaner) => cleanJsonText(json, cleaner);
}

function run<Value>(job: Job<Value>, options: TextOptions): ValueResult<Value> {
  const { sanitizer = defaultSanitizer, ...overrides } = options;
  const check: Check = (text, callOptions) => sanitizer.sanitize(text, callOptions);
  const isBuiltIn = sanitizer === defaultSanitizer && overrides.maxChars === undefined;
  const cleanKeys = isBuiltIn ? BUILT_IN_CLEAN_KEYS[(overrides.escapeMarkers ?? true) ? "escaped" : "kept"] : undefined;
  return finish(job, new Cleaner(check, overrides, cleanKeys));
}

function finish<Value>(job: Job<Value>, cleaner: Cleaner): ValueResult<Value> {
  const value = job(cleaner);
  const { flags } = cleaner;
  return { value, flags, verdict: decideVerdict(flags) };
}

async function runAsync<Value>(job: Job<Value>, options: TextOptions): Promise<ValueResult<Value>> {
  const { sanitizer = defaultSanitizer, ...overrides } = options;
  try {
    // An asynchronous call costs many times a synchronous one, and few sanitizers need it.
    if (!asyncSanitizers.has(sanitizer)) return run(job, options);
  } catch (error) {
    if (!(error instanceof GuardedError && error.code === "async_detector")) throw error;
    asyncSanitizers.add(sanitizer);
  }
  return runInPasses(job, sanitizer, overrides);
}

/** A pass notes the strings that have no answer yet. Only the result of a pass that met none is returned. */
async function runInPasses<Value>(
  job: Job<Value>,
  sanitizer: Sanitizer,
  overrides: SanitizeOptions,
): Promise<ValueResult<Value>> {
  const checks = new Map<string, SanitizeResult>();
  const rechecks = new Map<string, SanitizeResult>();
  // One pass for the strings, one for each layer of JSON around them, and one for the result.
  for (let pass = 0; pass < MAX_JSON_LAYERS + 2; pass++) {
    const questions: (() => Promise<unknown>)[] = [];
    const check: Check = (text, options) => {
      const answers = options === RECHECK ? rechecks : checks;
      if (!answers.has(text)) {
        answers.set(text, { text, flags: emptyFlags(), verdict: "safe" });
        questions.push(async () => answers.set(text, await sanitizer.sanitizeAsync(text, options)));
      }
      return answers.get(text) as SanitizeResult;
    };
    const result = finish(job, new Cleaner(check, overrides));
    if (questions.length === 0) return result;
    for (let first = 0; first < questions.length; first += CONCURRENCY) {
      await Promise.all(questions.slice(first, first + CONCURRENCY).map((ask) => ask()));
    }
  }
  throw new GuardedError("unstable_value", "The value kept changing while it was being checked.");
}
