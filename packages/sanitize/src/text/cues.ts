import { Trait, Width } from "./traits.js";

// A cue is a 30-bit hash of the last few characters, which the scanner can look up without stopping.
// In scripts with spaces it starts afresh at each word and takes in the separator that ends it, so it can stand for
// a short word, the start of a word, or any six letters inside one. In the others it runs on across separators.

export enum CueHash {
  /** How many bits of letters a cue holds. Older letters have been shifted out. */
  Bits = 30,
  /** It ends in two zero bits, which drops the two oldest bits of the hash. */
  Multiplier = 0x6f4a7c94,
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

function watch(cue: number): void {
  UNWATCHED_BITS[cue >>> 14] = (UNWATCHED_BITS[cue >>> 14] as number) & ~((cue << 2) | 1);
  version++;
}

export function isWatched(hash: number): boolean {
  // The lowest bit, always set, keeps an empty hash from passing.
  const mixed = Math.imul(hash, CueHash.Multiplier) | 1;
  return ((UNWATCHED_BITS[mixed >>> 16] as number) & mixed) === 0;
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
    this.shift = CueHash.Bits - bits;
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
