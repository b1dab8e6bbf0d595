import {
  decideVerdict,
  defaultSanitizer,
  emptyFlags,
  type Finding,
  type Sanitizer,
  type Span,
  type Verdict,
} from "@guarded/sanitize";
import { type Decoded, decodePassage, invisiblesRemover } from "./decode.js";
import { makeVisible, sliceWhole, UNSEEN_RUN } from "./visible.js";

/** A place where the sanitizer changes the text. Its strings are safe to print, but not to show to an agent. */
export interface ExplainedPassage extends Span {
  /** Both are counted from 1, the column in UTF-16 code units. */
  line: number;
  column: number;
  /** Empty where only invisible characters go. */
  findings: Finding[];
  before: string;
  text: string;
  after: string;
  decoded: Decoded[];
}

export interface Explanation {
  verdict: Verdict;
  passages: ExplainedPassage[];
}

export type Passage = Pick<ExplainedPassage, "start" | "end" | "findings">;

/** Code units shown on either side of a passage. */
const CONTEXT: number = 40;
/** A longer passage is shown without its middle. */
const MAX_SHOWN: number = 2_000;

/** Each finding in its context, with invisible and encoded text made visible. Overlapping findings share a passage. */
export async function explain(
  text: string,
  sanitizer: Pick<Sanitizer, "inspectAsync"> = defaultSanitizer,
): Promise<Explanation> {
  const found = joinFindings(await sanitizer.inspectAsync(text));
  const hadInvisibles = losesInvisibles(text);
  const tidied = hadInvisibles ? notWithin(found, invisibleClusters(text)) : [];
  const locate = lineCounter(text);
  const passages = [...found, ...tidied]
    .sort((a, b) => a.start - b.start)
    .map((passage) => ({ ...locate(passage.start), ...passage, ...show(text, passage) }));
  // Asking the sanitizer for the verdict would call every service behind it a second time.
  const verdict = found.length > 0 ? "confirm" : decideVerdict({ ...emptyFlags(), had_invisible_chars: hadInvisibles });
  return { verdict, passages };
}

function losesInvisibles(text: string): boolean {
  return invisiblesRemover.sanitize(text).flags.had_invisible_chars;
}

/** `findings` are in text order. */
export function joinFindings(findings: readonly Finding[]): Passage[] {
  const passages: Passage[] = [];
  for (const finding of findings) {
    const last = passages.at(-1);
    if (last === undefined || finding.start >= last.end) {
      passages.push({ start: finding.start, end: finding.end, findings: [finding] });
    } else {
      last.end = Math.max(last.end, finding.end);
      last.findings.push(finding);
    }
  }
  return passages;
}

/** Invisible characters that lie near each other, unless spelling needs them all, as in an emoji. */
function invisibleClusters(text: string): Passage[] {
  const clusters: Passage[] = [];
  for (const { 0: run, index } of text.matchAll(UNSEEN_RUN)) {
    const last = clusters.at(-1);
    if (last !== undefined && index - last.end <= CONTEXT) last.end = index + run.length;
    else clusters.push({ start: index, end: index + run.length, findings: [] });
  }
  return clusters.filter(({ start, end }) => losesInvisibles(sliceWhole(text, start - CONTEXT, end + CONTEXT)));
}

/** Both lists are in text order, and neither overlaps itself. */
function notWithin(outer: readonly Span[], passages: readonly Passage[]): Passage[] {
  let next = 0;
  return passages.filter(({ start, end }) => {
    while ((outer[next]?.end ?? Infinity) < end) next++;
    return (outer[next]?.start ?? Infinity) > start;
  });
}

/** Takes offsets in ascending order, so that the text is walked once. */
export function lineCounter(text: string): (offset: number) => { line: number; column: number } {
  const lineEnds = text.matchAll(/\r\n?|\n/g);
  let next = lineEnds.next().value;
  let line = 1;
  let lineStart = 0;
  return (offset) => {
    for (; next !== undefined && next.index + next[0].length <= offset; next = lineEnds.next().value) {
      line++;
      lineStart = next.index + next[0].length;
    }
    return { line, column: offset - lineStart + 1 };
  };
}

export function show(
  text: string,
  { start, end }: Span,
): Pick<ExplainedPassage, "before" | "text" | "after" | "decoded"> {
  const passage = text.slice(start, end);
  return {
    before: makeVisible(sliceWhole(text, start - CONTEXT, start)),
    text: shorten(passage),
    after: makeVisible(sliceWhole(text, end, end + CONTEXT)),
    decoded: decodePassage(passage).map((decoded) => ({ ...decoded, text: shorten(decoded.text) })),
  };
}

function shorten(text: string): string {
  if (text.length <= MAX_SHOWN) return makeVisible(text);
  const head = sliceWhole(text, 0, MAX_SHOWN / 2);
  const tail = sliceWhole(text, text.length - MAX_SHOWN / 2, text.length);
  return `${makeVisible(head)}⟨${text.length - head.length - tail.length} not shown⟩${makeVisible(tail)}`;
}
