import { CueTable, cueOf, extendWord, isWatched, roll, WATCHED, watchVersion } from "./cues.js";
import { Reader, TRANSPARENT } from "./reader.js";
import { FOLDED, MARK, SPECIAL, TRAITS, traitsOf } from "./traits.js";

/** What one pass over a text noticed. Everything costly runs only near these places. */
export interface Scan {
  /** Triples of a watched cue, the offset where it ends, and the number of letters up to there. */
  hits: number[];
  /** Pairs of a folded `MARK` character and its offset. */
  marks: number[];
  /** Offsets of invisible characters. */
  invisibles: number[];
  /** Offsets inside runs of base64 characters that have as many capitals as encoded text does. */
  base64: number[];
}

export const HIT_SIZE: number = 3;

/** A power of two, so that one bit of the count says when it is reached. */
const BASE64_CAPITALS: number = 8;

function scanText(text: string): Scan {
  const result: Scan = { hits: [], marks: [], invisibles: [], base64: [] };
  const reader = new Reader(text);
  const table = TRAITS;
  const filter = WATCHED;
  const { length } = text;
  let recent = 0;
  let word = 0;
  let wasInWord = 0;
  let letters = 0;
  let capitals = 0;

  // Word boundaries cannot be predicted, so flags become masks of all ones or all zeros instead of branches.
  for (let at = 0; at < length; at++) {
    let traits = table[text.charCodeAt(at)] as number;
    if (traits & (SPECIAL | MARK)) {
      traits = noteUnusual(result, reader, at, traits);
      at = reader.next - 1;
      if (traits === TRANSPARENT) continue;
    }
    const isLetter = (traits << 26) >> 31;
    const inWord = (traits << 25) >> 31;
    const endsWord = wasInWord & ~inWord;
    recent = roll(recent, traits);
    const cue = cueOf((word & endsWord) | (recent & isLetter & ~endsWord));
    word = extendWord(word, traits) & inWord;
    wasInWord = inWord;
    letters = (letters - isLetter) | 0;
    capitals = (capitals + ((traits >> 7) & 1)) & ((traits << 23) >> 31);

    if ((isWatched(filter, cue) | (capitals & BASE64_CAPITALS)) !== 0) {
      if (capitals === BASE64_CAPITALS) result.base64.push(at);
      capitals &= BASE64_CAPITALS - 1;
      if (cue !== 0) noteHit(result.hits, cue, at, letters);
    }
  }
  if (wasInWord !== 0 && isWatched(filter, cueOf(word))) noteHit(result.hits, cueOf(word), length, letters);
  return result;
}

function noteUnusual(result: Scan, reader: Reader, at: number, known: number): number {
  if (!(known & SPECIAL)) {
    result.marks.push(FOLDED[reader.text.charCodeAt(at)] as number, at);
    reader.next = at + 1;
    return known;
  }
  const traits = reader.takeSpecial(at);
  if (reader.invisible) result.invisibles.push(at);
  if (traits & MARK) result.marks.push(reader.char, at);
  return traits;
}

/** Letters that stand alone as words, by their cues. */
const LONE_LETTERS: CueTable<number> = new CueTable(
  new Map(
    Array.from("abcdefghijklmnopqrstuvwxyz", (letter): [number, number] => {
      const traits = traitsOf(letter.charCodeAt(0));
      return [cueOf(extendWord(0, traits)), traits];
    }),
  ),
);
const LONGEST_SHORT_WORD: number = 5;

/** The last few letters that each stood alone, and the letter count at the latest. */
const spelled: number[] = [];
let spelledUntil: number = 0;

/** Rolling cues see through `r u l e s` by themselves. Short words are rebuilt here from their lone letters. */
function noteHit(hits: number[], cue: number, at: number, letters: number): void {
  const letter = LONE_LETTERS.get(cue);
  if (letter === undefined) {
    hits.push(cue, at, letters);
    return;
  }
  if (letters !== spelledUntil + 1) spelled.length = 0;
  else if (spelled.length === LONGEST_SHORT_WORD) spelled.shift();
  spelled.push(letter);
  spelledUntil = letters;
  for (let first = 0; first < spelled.length - 1; first++) {
    let word = 0;
    for (let index = first; index < spelled.length; index++) word = extendWord(word, spelled[index] as number);
    if (isWatched(WATCHED, cueOf(word))) hits.push(cueOf(word), at, letters);
  }
}

let latest: { text: string; version: number; scan: Scan } | undefined;

/** Scans `text`, once for all the detectors that ask in turn. */
export function scan(text: string): Scan {
  if (latest === undefined || latest.text !== text || latest.version !== watchVersion()) {
    spelledUntil = -1;
    latest = { text, version: watchVersion(), scan: scanText(text) };
  }
  return latest.scan;
}

/** Lets go of the last text, so that it does not outlive the call that it came in. */
export function forgetScan(): void {
  latest = undefined;
}
