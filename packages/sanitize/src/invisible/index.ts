import { isCrowded } from "./crowding.js";
import { emojiLength } from "./emoji.js";
import { findGaps, type Gap } from "./gaps.js";
import { findMessages } from "./messages.js";
import { applyExceptions } from "./spelling.js";

export { isInvisible } from "./characters.js";

/** The most context, in code units on either side of a run, that any decision about it depends on. */
export const INVISIBLE_REACH = 256;

/** A half-open range of UTF-16 offsets to remove. */
export interface InvisibleRun {
  start: number;
  end: number;
  /** The run spells a message, or is the first part of one that is scattered through the text. */
  message: boolean;
  /** What to write in its place, where the run held the only break between two words. */
  replacement?: string;
}

/** Vertical tab, form feed and next line. */
function isLineBreak(code: number): boolean {
  return code === 0x0b || code === 0x0c || code === 0x85;
}

function isWordEdge(character: string | undefined): boolean {
  return character === undefined || character === " " || character === "\n" || character === "\r" || character === "\t";
}

/** Decides what stays of each gap, and returns those that lose something. */
function findRemovals(text: string, gaps: readonly Gap[]): Gap[] {
  for (const gap of gaps) {
    if (gap.isControl) continue;
    gap.keptEnd = gap.start + emojiLength(text, gap);
    if (gap.keptEnd === gap.start) applyExceptions(text, gap);
  }
  return gaps.filter((gap, index) => {
    if (gap.load > 0 && gap.keptEnd > gap.keptStart && isCrowded(text, gaps, index)) {
      gap.keptStart = gap.start;
      gap.keptEnd = gap.start;
    }
    return gap.keptEnd - gap.keptStart < gap.end - gap.start;
  });
}

/**
 * The sorted, disjoint, maximal runs to remove. `positions` holds the ascending offsets of every code point for which
 * `isInvisible` is true, so clean text is never walked.
 */
export function findInvisible(text: string, positions: readonly number[]): InvisibleRun[] {
  const runs: InvisibleRun[] = [];
  const removals = findRemovals(text, findGaps(text, positions));
  if (removals.length === 0) return runs;
  const messages = findMessages(text, removals);
  const breaks: InvisibleRun[] = [];
  const remove = (start: number, end: number, message: boolean): InvisibleRun => {
    let run = runs.at(-1);
    if (run?.end !== start) {
      run = { start, end, message };
      runs.push(run);
    }
    run.end = end;
    run.message ||= message;
    return run;
  };
  for (const gap of removals) {
    const message = messages.has(gap);
    if (gap.start < gap.keptStart) remove(gap.start, gap.keptStart, message);
    if (gap.keptEnd === gap.end) continue;
    const run = remove(gap.keptEnd, gap.end, message && gap.start === gap.keptStart);
    if (isLineBreak(text.charCodeAt(gap.start))) breaks.push(run);
  }
  for (const run of breaks) {
    if (!isWordEdge(text[run.start - 1]) && !isWordEdge(text[run.end])) run.replacement = "\n";
  }
  return runs;
}
