import { CODE_SHIFT } from "./traits.js";

// A cue is a 30-bit hash that the scanner can notice without stopping: either the last few letters, whatever
// separates them, or a whole short word.

/** How many bits of letters a rolling cue holds. Older letters have been shifted out. */
export const CUE_BITS: number = 30;

export function roll(hash: number, traits: number): number {
  // A shift uses only the low five bits of its count, which are the letter's width.
  return ((hash << traits) + (traits >>> CODE_SHIFT)) | 0;
}

export function extendWord(hash: number, traits: number): number {
  return (Math.imul(hash, 37) + (traits >>> CODE_SHIFT)) | 0;
}

export function cueOf(hash: number): number {
  // The multiplier ends in two zero bits, which drops the two oldest bits of the hash.
  return Math.imul(hash, 0x6f4a7c94) >>> 2;
}

/**
 * One bit for each cue that any detector cares about, so that all detectors share one pass. Bits are only ever set:
 * a cue that nobody wants any more costs a little time, and never changes a result.
 */
export const WATCHED: Int32Array = new Int32Array(1 << 15);

let version: number = 0;

export function watch(cue: number): void {
  WATCHED[cue >>> 15] = (WATCHED[cue >>> 15] as number) | (1 << (cue >>> 10));
  version++;
}

export function isWatched(filter: Int32Array, cue: number): number {
  return ((filter[cue >>> 15] as number) >>> (cue >>> 10)) & 1;
}

/** Changes whenever a cue is added, which outdates earlier scans. */
export function watchVersion(): number {
  return version;
}

/** A table from cues to values, several times faster than a `Map` at the scanner's rate of lookups. */
export class CueTable<Value> {
  private readonly slots: Int32Array;
  private readonly values: Value[] = [];
  private readonly shift: number;

  /** Watches every cue in `entries`. */
  constructor(entries: ReadonlyMap<number, Value>) {
    const bits = 32 - Math.clz32(entries.size * 3 + 1);
    this.shift = CUE_BITS - bits;
    // Pairs of a cue and its value's number, counted from 1.
    this.slots = new Int32Array(2 << bits);
    for (const [cue, value] of entries) {
      const slot = this.slotOf(cue);
      this.slots[slot] = cue;
      this.slots[slot + 1] = this.values.push(value);
      watch(cue);
    }
  }

  get(cue: number): Value | undefined {
    const number = this.slots[this.slotOf(cue) + 1] as number;
    return number === 0 ? undefined : this.values[number - 1];
  }

  private slotOf(cue: number): number {
    const { slots } = this;
    let slot = (cue >>> this.shift) << 1;
    while (slots[slot] !== cue && slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }
}
