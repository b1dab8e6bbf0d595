import { MAX_RECHECKS, MAX_SPAN_REACH } from "../limits.js";

/** Longer than any marker or emoji sequence. */
const LOOK_BACK: number = 128;

/**
 * The longest start of `text`, within `maxChars`, that splits no character or marker and is still clean: a cut can
 * leave a joiner dangling, or drop the words that made a sentence harmless.
 */
export function truncate(text: string, maxChars: number, firstEdit: (text: string) => number | undefined): string {
  let length = maxChars;
  for (let attempt = 0; length > 0; attempt++) {
    const head = text.slice(0, safeCut(text, length));
    const dirtyFrom = firstEdit(head);
    if (dirtyFrom === undefined) return head;
    // Giving up ever more keeps the number of attempts small.
    length = attempt < MAX_RECHECKS ? dirtyFrom : dirtyFrom - MAX_SPAN_REACH * 4 ** (attempt - MAX_RECHECKS);
  }
  return "";
}

function safeCut(text: string, length: number): number {
  const from = Math.max(0, length - LOOK_BACK);
  const nearby = text.slice(from, length + LOOK_BACK);
  const openMarker = /\[(?:FILTERED|ESCAPED):[^\]\s]*$/;
  const bracket = nearby.lastIndexOf("[", length - from - 1);
  const splitsMarker = openMarker.test(nearby.slice(bracket, Math.max(length - from, bracket + "[FILTERED:".length)));
  if (bracket >= 0 && splitsMarker) return from + bracket;
  return from + (new Intl.Segmenter().segment(nearby).containing(length - from)?.index ?? length - from);
}
