import { Trait, Width } from "./traits.js";

// A cue is a 30-bit hash of the last few characters, which the scanner can look up without stopping.
// In scripts with spaces it starts afresh at each word and takes in the separator that ends it, so it can stand for
// a short word, the start of a word, or any six letters inside one. In the others it runs on across separators.

export enum CueHash {
  /** How many bits of letters a cue holds. Older letters have been shifted out. */
  Bits = 30,
  /** It ends in two zero bits, which drops the two oldest bits of the hash. */
  Multiplier = 0x6f4a7c94,
  /** Set in a second copy of a cue with a capital among its last two letters. "AI" is rare, and "ai" and "al" are not. */
  Capitals = 1 << 30,
}

export function roll(hash: number, traits: number): number {
  // A shift uses only the low five bits of its count.
  return ((hash << (traits >> Trait.WidthShift)) + (traits >>> Trait.CodeShift)) | 0;
}

export function endWord(hash: number): number {
  return hash << Width.Alphabet;
}

export function cueOf(hash: number): number {
  return Math.imul(hash, CueHash.Multiplier) >>> 2;
}

/**
 * A filter for the cues that any detector cares about, so that all detectors share one pass. A hash's upper half
 * picks an entry, which holds the bits that no watched cue has in its lower half. Cues are never taken out: one that
 * nobody wants any more costs a little time, and never changes a result.
 */
export const UNWATCHED_BITS: Uint16Array = new Uint16Array(0x10000).fill(0xffff);

let version: number = 0;

export function isWatched(hash: number): boolean {
  // The lowest bit, always set, keeps an empty hash from passing.
  const mixed = Math.imul(hash, CueHash.Multiplier) | 1;
  return ((UNWATCHED_BITS[mixed >>> 16] as number) & mixed) === 0;
}

/** Changes whenever a cue is added, which outdates earlier scans. */
export function watchVersion(): number {
  return version;
}

/** Numbers some cues, and has the scanner watch them. Several times faster than a `Map` at its rate of lookups. */
export class CueTable {
  /** Pairs of a cue and its number, counted from 1. */
  private readonly slots: Int32Array;
  private readonly shift: number;

  constructor(cues: ArrayLike<number>) {
    const bits = 32 - Math.clz32(cues.length * 2 + 1);
    this.shift = CueHash.Bits - bits;
    this.slots = new Int32Array(2 << bits);
    for (let number = 0; number < cues.length; number++) {
      const cue = cues[number] as number;
      const slot = this.slotOf(cue);
      this.slots[slot] = cue;
      this.slots[slot + 1] = number + 1;
      const plain = cue & ~CueHash.Capitals;
      UNWATCHED_BITS[plain >>> 14] = (UNWATCHED_BITS[plain >>> 14] as number) & ~((plain << 2) | 1);
    }
    version++;
  }

  /** The cue's place in the list, or -1. */
  numberOf(cue: number): number {
    return (this.slots[this.slotOf(cue) + 1] as number) - 1;
  }

  private slotOf(cue: number): number {
    const { slots } = this;
    let slot = ((cue >>> this.shift) << 1) & (slots.length - 1);
    while (slots[slot] !== cue && slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }
}
