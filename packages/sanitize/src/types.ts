/** A half-open range of UTF-16 offsets. */
export interface Span {
  start: number;
  end: number;
}

/** Something that a detector found. The engine replaces it with `[FILTERED:<category>]`. */
export interface Finding extends Span {
  category: string;
  rule?: string;
}

/** `strict` catches more than `balanced`, and raises more false alarms. */
export type Level = "balanced" | "strict";

export interface DetectorInput {
  text: string;
  /** `text` with its disguises undone. Built on first use. */
  readonly folded: string;
  /** Maps a range of `folded` back to `text`. */
  locate(start: number, end: number): Span;
  /** How eager the caller wants detectors to be. */
  level?: Level;
  /** Under `sanitizeAsync`, aborted when the time is up. */
  signal?: AbortSignal | undefined;
}

export interface Detector {
  id: string;
  /** The most context that it needs on either side of a finding. Streams hold back this much. */
  reach?: number;
  detect(input: DetectorInput): Iterable<Finding>;
}

/** A detector that calls a model or a service. It needs `sanitizeAsync`. */
export interface AsyncDetector extends Omit<Detector, "detect"> {
  detect(input: DetectorInput): Iterable<Finding> | PromiseLike<Iterable<Finding>>;
}

/** Markers written, by category. A category has a key only if it was found. */
export type PatternCounts = Record<string, number>;

export interface Flags {
  suspicious_patterns: PatternCounts;
  had_invisible_chars: boolean;
  truncated: boolean;
}

/** `confirm`: ask the user before acting. `caution`: go on, and say what happened. `safe`: nothing found. */
export type Verdict = "safe" | "caution" | "confirm";

export interface SanitizeResult {
  text: string;
  flags: Flags;
  verdict: Verdict;
}

export interface SanitizeOptions {
  /** The most UTF-16 code units to return. Without it nothing is truncated. */
  maxChars?: number;
  /** Pass `false` for text that may have been sanitized already, so that its markers stay as they are. */
  escapeMarkers?: boolean;
  /** Keeps the line breaks of whatever is removed, so that the lines of a file keep their numbers. */
  keepLines?: boolean;
}

export interface SanitizerOptions extends SanitizeOptions {
  detectors?: readonly AsyncDetector[];
  /** Rule ids, detector ids and categories to turn off. */
  disable?: readonly string[];
  /** Phrases that detectors do not see, whatever their case and spacing. The text around them is still checked. */
  allow?: readonly string[];
  level?: Level;
  /** How long one asynchronous call may wait for its detectors. Ten seconds by default. */
  timeoutMs?: number;
}

export interface Sanitizer {
  sanitize(text: string, options?: SanitizeOptions): SanitizeResult;
  /** The findings behind the markers, in text order. They point at removed text: show them to people, not agents. */
  inspect(text: string): Finding[];
  sanitizeAsync(text: string, options?: SanitizeOptions): Promise<SanitizeResult>;
  inspectAsync(text: string): Promise<Finding[]>;
  /** The engine behind `sanitizeStream` in `@guarded/text`. */
  startStream(options?: SanitizeOptions): SanitizerStream;
}

/** Sanitizes a text that comes in pieces. Wait for each call before making the next. */
export interface SanitizerStream {
  /** Returns the clean text that is settled so far, which may be none. */
  write(chunk: string): Promise<string>;
  /** Returns the rest of the text, and the flags and verdict of the whole. */
  end(): Promise<SanitizeResult>;
}
