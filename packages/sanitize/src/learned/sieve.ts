import { Reader, TRANSPARENT } from "../text/reader.js";
import { codeOf, TRAITS, Trait } from "../text/traits.js";
import type { Span } from "../types.js";
import type { Opening } from "./gate.js";

// The model's second stage: a linear score over the words and word pairs around the gate's cues, read straight from
// the text. It costs a tenth of what the network does, and turns away most of what the gate lets in.

enum Size {
  Bits = 15,
  /** Cues this far apart, in characters, go to different windows. */
  Window = 120,
  Before = 16,
  After = 32,
}

export const SIEVE_SIZE: number = 1 << Size.Bits;

const indexOf = (hash: number): number => Math.imul(hash, 0x9e3779b1) >>> (32 - Size.Bits);

/** A few neighbouring cues of an opening, from the first to the last. */
export interface SieveWindow extends Span {
  cues: number[];
  /** The gate's greatest total here. */
  total: number;
}

/** An opening's cues in overlapping groups, so that no cut runs through every view of an order. */
export function sieveWindows({ cues, totals }: Opening): SieveWindow[] {
  const windows: SieveWindow[] = [];
  for (let first = 0; first < cues.length; ) {
    const start = cues[first] as number;
    let last = first;
    while (last + 1 < cues.length && (cues[last + 1] as number) - start < Size.Window) last++;
    // Cues that only led up to the opening count as much as the one that opened it.
    let total = 0;
    for (let index = first; index <= last || (total === 0 && index < cues.length); index++) {
      total = Math.max(total, totals[index] as number);
    }
    windows.push({ start, end: cues[last] as number, cues: cues.slice(first, last + 1), total });
    first = last + 1 === cues.length ? cues.length : Math.max(first + 1, last - 1);
  }
  return windows;
}

/** Two for each character of a window, which a ligature may turn into six. */
const INDICES: Uint16Array = new Uint16Array(12 * (Size.Before + Size.Window + Size.After + 1));

/** Puts the table indices for the text around a window's cues in `INDICES`, and returns how many there are. */
function readIndices(text: string, { start, end }: Span): number {
  const from = Math.max(0, start - Size.Before);
  const to = Math.min(text.length, end + Size.After);
  let count = 0;
  let reader: Reader | undefined;
  let word = 0;
  let previous = 0;
  for (let at = from; at <= to; at++) {
    let traits = at < to ? (TRAITS[text.charCodeAt(at)] as number) : 0;
    if (traits & Trait.Special) {
      reader ??= new Reader(text);
      traits = reader.takeSpecial(at);
      at = reader.next - 1;
      if (traits === TRANSPARENT) continue;
    }
    if (traits & Trait.Spaced) {
      word = (Math.imul(word, 37) + codeOf(traits)) | 0;
      continue;
    }
    // Without spaces, each character is a word.
    if (word === 0) word = codeOf(traits);
    if (word === 0) continue;
    INDICES[count++] = indexOf(word);
    INDICES[count++] = indexOf(Math.imul(previous, 0x2545f491) + word + 1);
    previous = word;
    word = 0;
  }
  return count;
}

export function sieveIndices(text: string, window: Span): number[] {
  return Array.from(INDICES.subarray(0, readIndices(text, window)));
}

export function sieveScore(weights: Int8Array, text: string, window: Span): number {
  let total = 0;
  for (let at = readIndices(text, window) - 1; at >= 0; at--) total += weights[INDICES[at] as number] as number;
  return total;
}
