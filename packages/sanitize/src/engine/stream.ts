import { DETECTOR_REACH } from "../limits.js";
import type { Flags, SanitizeResult, SanitizerStream, Span } from "../types.js";
import { addCount, decideVerdict, emptyFlags } from "../verdict.js";
import type { Cleaned } from "./clean.js";

/** A recheck looks around an edit, which may lie at the far end of what the first check looked at. */
const REACHES_IN_MARGIN: number = 2;
/** The most that is checked at once, however large a chunk is. */
const MAX_STEP: number = 1 << 18;
/** Removed characters are no context, so a margin grows over them, but only this far. */
const MAX_REMOVED_IN_MARGIN: number = 1 << 18;

export interface StreamEngine {
  reach: number;
  maxChars: number;
  clean(text: string): Promise<Cleaned | undefined>;
  truncate(text: string): Promise<string>;
}

/**
 * Every decision depends only on text close by. So the stream checks its buffer as a whole, and trusts the result
 * wherever a margin of text lies on both sides.
 */
export class Stream implements SanitizerStream {
  private readonly flags: Flags = emptyFlags();
  private readonly margin: number;
  /** Text that has been passed on and is kept as context, then text that has not. */
  private buffer: string = "";
  private done: number = 0;
  private nextCheck: number;
  /** With `maxChars`, the output so far: where to cut it is known only at the end. */
  private held: string = "";

  constructor(private readonly engine: StreamEngine) {
    this.margin = REACHES_IN_MARGIN * Math.max(engine.reach, DETECTOR_REACH);
    this.nextCheck = 2 * this.margin;
  }

  async write(chunk: string): Promise<string> {
    let output = "";
    for (let at = 0; at < chunk.length; at += MAX_STEP) {
      this.buffer += chunk.slice(at, at + MAX_STEP);
      if (this.buffer.length >= this.nextCheck) output += await this.advance(false);
    }
    return output;
  }

  async end(): Promise<SanitizeResult> {
    const { engine, flags } = this;
    let text = (await this.advance(true)) + this.held;
    flags.truncated = text.length > engine.maxChars;
    if (flags.truncated) text = await engine.truncate(text);
    return { text, flags, verdict: decideVerdict(flags) };
  }

  private async advance(isLast: boolean): Promise<string> {
    const { buffer, done, flags } = this;
    const cleaned = await this.engine.clean(buffer);
    const edits = cleaned?.edited.edits ?? [];
    const invisibles = cleaned?.invisibles.sort((a, b) => a.end - b.end) ?? [];
    const cut = isLast ? buffer.length : Math.max(done, this.marginBefore(buffer.length, invisibles));

    let output = "";
    let copied = done;
    for (const { start, end, text, category } of edits) {
      if (start >= cut) break;
      // An edit that began before `done` has been written already, and only goes on swallowing text.
      if (start >= done) {
        output += buffer.slice(copied, start) + text;
        if (category !== undefined) addCount(flags.suspicious_patterns, category, 1);
      }
      copied = Math.max(copied, end);
    }
    output += buffer.slice(copied, Math.max(copied, cut));
    flags.had_invisible_chars ||= invisibles.some(({ start, end }) => start < cut && end > done);

    const kept = this.marginBefore(cut, invisibles);
    this.buffer = buffer.slice(kept);
    this.done = cut - kept;
    // Waiting for half as much again keeps the work linear when a margin has grown.
    this.nextCheck = this.buffer.length + Math.max(this.margin, this.buffer.length >> 1);

    if (this.engine.maxChars === Number.POSITIVE_INFINITY) return output;
    if (this.held.length <= this.engine.maxChars + this.margin) this.held += output;
    return "";
  }

  /** The offset that leaves a margin of text before `end`, and does not split a character. */
  private marginBefore(end: number, invisibles: readonly Span[]): number {
    let at = end - this.margin;
    for (let index = invisibles.length - 1; index >= 0 && (invisibles[index] as Span).end > at; index--) {
      const run = invisibles[index] as Span;
      if (run.start < end) at -= Math.min(run.end, end) - run.start;
    }
    at = Math.max(0, at, end - this.margin - MAX_REMOVED_IN_MARGIN);
    return at > 0 && (this.buffer.codePointAt(at - 1) as number) > 0xffff ? at - 1 : at;
  }
}
