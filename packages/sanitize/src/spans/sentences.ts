import type { Span } from "../types.js";

export interface Sentence extends Span {
  /** What separates it from the sentence before. */
  after: "sentence" | "line" | "paragraph";
}

const NEWLINE: string = String.raw`(?:\r\n?|[\n\u2028\u2029]|(?:\\r)?\\n)`;
const BLOCK_TAG: string =
  "p|div|li|ul|ol|td|th|tr|table|h[1-6]|section|article|blockquote|pre|body|head|title|br|hr|dd|dt|span|label|button";
const SEPARATOR: RegExp = new RegExp(
  [
    String.raw`(?<stop>(?<![.!?])[.!?]+["'”’)\]*_;]{0,3}(?=\s|\\n|<|$)|[。！？．｡।؟]+[」』）”]?)`,
    String.raw`(?<lines>${NEWLINE}(?:[ \t]*${NEWLINE})*)`,
    // A marker may follow a label or stand in a sentence, so it separates nothing.
    String.raw`<\/?(?:${BLOCK_TAG})(?:\s[^<>]{0,300})?\/?>`,
  ].join("|"),
  "g",
);
const BLANK_LINE: RegExp = new RegExp(String.raw`${NEWLINE}[ \t]*(?<!\r(?=\n))${NEWLINE}`);
const ABBREVIATION: RegExp =
  /(?:^|[\s(.])(?:e\.g|i\.e|vs|mr|mrs|ms|dr|st|no|approx|z\.b|a\.i|u\.s)$|(?:^|\n)\s*\d\d?$/i;
/** Indentation, list and comment signs, and a key such as `body:`, which belong to the document around a sentence. */
const LINE_DECORATION: RegExp =
  /(?:[ \t]|\\(?= )|(?:[-*+>•]|#{1,6}|\/\/+|--|\d{1,2}[.)])(?=[ \t])){0,80}(?:[a-z_]{1,30}: +)?/y;
/** A line this long that ends without punctuation was probably wrapped by an editor. */
const WRAPPED_LINE: number = 40;

/** Splits a piece of text into sentences, without the white space and decoration between them. */
export function* sentencesOf(text: string, bounds: Span): Generator<Sentence> {
  const piece = text.slice(bounds.start, bounds.end);
  let start = bounds.start === 0 ? skipDecoration(piece, 0) : 0;
  let lineStart = 0;
  let after: Sentence["after"] = "paragraph";

  for (const match of piece.matchAll(SEPARATOR)) {
    const { stop, lines } = match.groups as { stop?: string; lines?: string };
    const matchEnd = match.index + match[0].length;
    if (matchEnd <= start) continue;
    if (stop !== undefined && continuesPastStop(piece, match.index, stop)) continue;

    const isParagraph = stop === undefined && (lines === undefined || BLANK_LINE.test(lines));
    const next = lines === undefined ? matchEnd : skipDecoration(piece, matchEnd);
    const sentence = trimmed(piece, start, stop === undefined ? match.index : matchEnd);
    if (lines !== undefined) {
      const isWrapped = !isParagraph && sentence && isWrap(piece, match.index - lineStart, sentence.end, matchEnd);
      lineStart = matchEnd;
      if (isWrapped) continue;
    }

    if (sentence) {
      yield { start: bounds.start + sentence.start, end: bounds.start + sentence.end, after };
      after = "sentence";
    }
    if (isParagraph) after = "paragraph";
    else if (lines !== undefined && after === "sentence") after = "line";
    start = next;
  }
  const last = trimmed(piece, start, piece.length);
  if (last) yield { start: bounds.start + last.start, end: bounds.start + last.end, after };
}

function skipDecoration(text: string, at: number): number {
  LINE_DECORATION.lastIndex = at;
  LINE_DECORATION.test(text);
  return LINE_DECORATION.lastIndex;
}

function continuesPastStop(text: string, at: number, stop: string): boolean {
  const end = at + stop.length;
  // 「…。」と答えて and "Done." and nothing else: the quotation ends, and its sentence goes on.
  if (/["'”’」』）)]$/.test(stop)) return /^(?: \p{Ll}|[とをっ、])/u.test(text.slice(end, end + 2));
  return stop === "." && ABBREVIATION.test(text.slice(Math.max(0, at - 8), at));
}

function isWrap(text: string, lineLength: number, lineEnd: number, nextLine: number): boolean {
  const next = text.slice(nextLine, nextLine + 100).replace(/^[ \t]*(?:(?:\/\/|[#>*]) +)?/, "");
  if (/^(?:[\w-]+:|[-+•] |\d+[.)] |```|[{}<|])/.test(next)) return false;
  const last = text.charAt(lineEnd - 1);
  if (last === "," || last === "、" || last === "，") return true;
  return /^\p{Ll}/u.test(next) && /[\p{L}\p{N}"']/u.test(last) && (lineLength >= WRAPPED_LINE || /^and\b/.test(next));
}

function trimmed(text: string, start: number, end: number): Span | undefined {
  const piece = text.slice(start, end);
  const length = piece.trim().length;
  const first = start + piece.length - piece.trimStart().length;
  return length === 0 ? undefined : { start: first, end: first + length };
}
