import type { Flags, SanitizeOptions, Sanitizer, Verdict } from "@guarded/sanitize";

export interface TextOptions extends SanitizeOptions {
  sanitizer?: Sanitizer;
}

export interface StreamResult {
  flags: Flags;
  verdict: Verdict;
}

export interface ValueResult<Value> extends StreamResult {
  value: Value;
}

/** Gives the clean form of one key or string, and counts what it found. */
export interface StringCleaner {
  key(unsafe: string): string;
  string(unsafe: string): string;
}
