import { type Flags, mergeFlags, type SanitizeOptions, type SanitizeResult } from "@guarded/sanitize";
import { cleanJsonText, holdsJson } from "./json-text.js";
import { MAX_JSON_LAYERS, tooDeep } from "./limits.js";
import type { StringCleaner } from "./types.js";

export type Check = (text: string, options: SanitizeOptions) => SanitizeResult;

/** For JSON text whose strings are clean already, and may hold markers. */
export const RECHECK: SanitizeOptions = { escapeMarkers: false, maxChars: Number.POSITIVE_INFINITY };

enum Memory {
  /** Longer strings seldom repeat, and hashing one costs a good part of checking it. */
  MaxLength = 256,
  MaxStrings = 16_384,
}

/** Strings that the sanitizer has returned unchanged. One that it changed is checked, and counted, every time. */
export class CleanStrings {
  private readonly strings: Set<string> = new Set();

  /** A slice keeps its whole document in memory, so strings that outlive the call are copied. */
  constructor(private readonly outlivesCall: boolean = false) {}

  has(text: string): boolean {
    return text.length <= Memory.MaxLength && this.strings.has(text);
  }

  add(text: string): void {
    if (text.length > Memory.MaxLength) return;
    if (this.strings.size >= Memory.MaxStrings) this.strings.clear();
    this.strings.add(this.outlivesCall ? JSON.parse(JSON.stringify(text)) : text);
  }
}

/** Each string goes to the sanitizer whole and alone: joined, one could lend context to another or hide it. */
export class Cleaner implements StringCleaner {
  private readonly found: Flags[] = [];
  private readonly cleanStrings: CleanStrings = new CleanStrings();
  private layers: number = 0;

  constructor(
    private readonly check: Check,
    private readonly options: SanitizeOptions,
    private readonly cleanKeys: CleanStrings = new CleanStrings(),
  ) {}

  get flags(): Flags {
    return mergeFlags(this.found);
  }

  key(unsafe: string): string {
    return this.recall(unsafe, this.cleanKeys);
  }

  string(unsafe: string): string {
    return this.recall(unsafe, this.cleanStrings);
  }

  private recall(unsafe: string, known: CleanStrings): string {
    if (known.has(unsafe)) return unsafe;
    const findings = this.found.length;
    const clean = holdsJson(unsafe) ? this.json(unsafe) : this.text(unsafe, this.options);
    if (clean === unsafe && this.found.length === findings) known.add(unsafe);
    return clean;
  }

  private text(unsafe: string, options: SanitizeOptions): string {
    const { text, flags, verdict } = this.check(unsafe, options);
    if (verdict !== "safe") this.found.push(flags);
    return text;
  }

  private json(unsafe: string): string {
    if (++this.layers > MAX_JSON_LAYERS) throw tooDeep(MAX_JSON_LAYERS, "layers of JSON inside strings");
    const json = cleanJsonText(unsafe, this);
    this.layers--;
    // A model reads this string as one text, so JSON's punctuation must not hide what the sanitizer would find in it.
    const whole = this.text(json, RECHECK);
    return whole === json || holdsJson(whole) ? whole : JSON.stringify(whole);
  }
}
