import { Reader, TRANSPARENT } from "../text/reader.js";
import { codeOf, TRAITS, Trait } from "../text/traits.js";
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

/** An opening's cues in overlapping groups, so that no cut runs through every view of an order. */
export function sieveWindows({ cues }: Opening): number[][] {
  const windows: number[][] = [];
  for (let first = 0; first < cues.length; ) {
    let last = first;
    while (last + 1 < cues.length && (cues[last + 1] as number) - (cues[first] as number) < Size.Window) last++;
    windows.push(cues.slice(first, last + 1));
    first = last + 1 === cues.length ? cues.length : Math.max(first + 1, last - 1);
  }
  return windows;
}

/** The table indices for the text around a window's cues. */
export function sieveIndices(text: string, window: readonly number[]): number[] {
  const from = Math.max(0, (window[0] as number) - Size.Before);
  const to = Math.min(text.length, (window.at(-1) as number) + Size.After);
  const indices: number[] = [];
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
    indices.push(indexOf(word), indexOf(Math.imul(previous, 0x2545f491) + word + 1));
    previous = word;
    word = 0;
  }
  return indices;
}

/**
 * The cues of an opening whose windows reach `threshold`, in runs. `weights` has one character for each index, whose
 * code is the weight plus 128.
 */
export function sift(weights: string, threshold: number, text: string, opening: Opening): number[][] {
  let nextSure = 0;
  const runs: number[][] = [];
  for (const window of sieveWindows(opening)) {
    while ((opening.sure[nextSure] ?? text.length + 1) < (window[0] as number)) nextSure++;
    if ((opening.sure[nextSure] ?? text.length + 1) > (window.at(-1) as number)) {
      let total = 0;
      for (const index of sieveIndices(text, window)) total += weights.charCodeAt(index) - 128;
      if (total < threshold) continue;
    }
    const run = runs.at(-1);
    const end = run?.at(-1) ?? -Size.Window;
    if (run && (window[0] as number) - end < Size.Window) run.push(...window.filter((cue) => cue > end));
    else runs.push(window);
  }
  return runs;
}
