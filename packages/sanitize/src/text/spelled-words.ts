import { cueOf, endWord, placeOf, roll, watchCues } from "./cues.js";
import type { Hits } from "./hits.js";
import { Break, Passage } from "./passage.js";
import { type Reader, TRANSPARENT } from "./reader.js";
import { Trait, traitsOf } from "./traits.js";

// A cue starts afresh at each word, so the scanner cannot see "i g n o r e". It notices a letter that stands alone,
// and the cues are rebuilt here.

/** Any spelled-out order has one of these. The rest are everyday words or look like digits. */
const TELLTALES: Int32Array = watchCues(
  Array.from("bcdfghjkmnpqruvwyzгджзлпфцчшщыэю", (letter) => cueOf(endWord(roll(0, traitsOf(letter.charCodeAt(0)))))),
);
const LETTERS_IN_CUE: number = 6;
/** How much text is read at a time, and how much before the telltale letter. */
const READ_AHEAD: number = 192;
const READ_BACK: number = 64;
const MIN_FOLLOWING: number = 2;

export function isLoneLetter(cueNumber: number): boolean {
  return placeOf(TELLTALES, cueNumber) >= 0;
}

/** Whether the next words after `at` are lone letters too. */
function continuesSpelling(reader: Reader, at: number): boolean {
  const limit = Math.min(reader.text.length, at + READ_BACK);
  let lone = 0;
  let wasLetter = false;
  for (let next = at; next < limit && lone < MIN_FOLLOWING; next = reader.next) {
    const traits = reader.take(next);
    if (traits === TRANSPARENT) continue;
    const isLetter = (traits & Trait.Letter) !== 0;
    if (isLetter && (wasLetter || traits & Trait.Unspaced)) return false;
    if (wasLetter) lone++;
    wasLetter = isLetter;
  }
  return lone === MIN_FOLLOWING;
}

/**
 * Adds the cues of the spelled-out words around the lone letter that ends at `at`, where the letters so far have
 * `weight`. Returns the offset up to which they have been noted.
 */
export function noteSpelledWords(hits: Hits, reader: Reader, at: number, weight: number): number {
  if (!continuesSpelling(reader, at)) return at;
  const { text } = reader;
  const { traits, breaks, offsets } = new Passage(
    text,
    Math.max(0, at - READ_BACK),
    Math.min(text.length, at + READ_AHEAD),
  );
  const isLone = (index: number): boolean =>
    ((traits[index] ?? 0) & Trait.Spaced) !== 0 &&
    ((breaks[index] as number) & (breaks[index + 1] as number) & Break.Word) !== 0;

  const telltale = offsets.findLastIndex((offset) => offset < at);
  let start = telltale;
  while (isLone(start - 1)) start--;
  let last = start;
  for (; isLone(last); last++) {
    const offset = offsets[last] as number;
    // Hits are in order, so what an earlier call noted is not noted again.
    if (offset <= hits.lastOffset) continue;
    // A word may start at any letter and end at any other.
    for (let first = Math.max(start, last + 1 - LETTERS_IN_CUE); first < last; first++) {
      const hash = traits.slice(first, last + 1).reduce(roll, 0);
      hits.add(cueOf(hash), true, offset, weight + last - telltale);
      hits.add(cueOf(endWord(hash)), true, offset, weight + last - telltale);
    }
  }
  return Math.max(at, offsets[last - 1] ?? at);
}
