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

export function isWatched(hash: number): boolean {
  // The lowest bit, always set, keeps an empty hash from passing.
  const mixed = Math.imul(hash, CueHash.Multiplier) | 1;
  return ((UNWATCHED_BITS[mixed >>> 16] as number) & mixed) === 0;
}

/** Pairs of a watched cue and its number, counted from 1. A `Map` would be several times slower to look in. */
let slots: Int32Array = new Int32Array(2);
let count: number = 0;

function slotOf(cue: number): number {
  const mask = slots.length - 1;
  let slot = (cue >>> 7) & mask & ~1;
  while (slots[slot] !== cue && slots[slot + 1] !== 0) slot = (slot + 2) & mask;
  return slot;
}

/** The number by which the scanner reports a cue, or 0 if nobody watches it. */
export function numberOf(cue: number): number {
  return slots[slotOf(cue) + 1] as number;
}

/** How many cues are watched. A scan made when there were fewer is out of date. */
export function watchedCount(): number {
  return count;
}

/** Has the scanner report `cues`. Returns a table from a cue's number to its place in `cues`, counted from 1. */
export function watchCues(cues: ArrayLike<number>): Int32Array {
  makeRoom(count + cues.length);
  const places = new Int32Array(count + cues.length + 1);
  for (let place = 0; place < cues.length; place++) {
    const cue = cues[place] as number;
    const slot = slotOf(cue);
    slots[slot] = cue;
    slots[slot + 1] ||= ++count;
    places[slots[slot + 1] as number] = place + 1;
    const plain = cue & ~CueHash.Capitals;
    UNWATCHED_BITS[plain >>> 14] = (UNWATCHED_BITS[plain >>> 14] as number) & ~((plain << 2) | 1);
  }
  return places;
}

/** The place of the cue with this number in the list that made `places`, or -1. */
export function placeOf(places: Int32Array, number: number): number {
  return number < places.length ? (places[number] as number) - 1 : -1;
}

function makeRoom(cueCount: number): void {
  if (3 * cueCount < slots.length) return;
  const old = slots;
  slots = new Int32Array(Math.max(1 << 16, 1 << (32 - Math.clz32(3 * cueCount))));
  for (let slot = 0; slot < old.length; slot += 2) {
    if (old[slot + 1] !== 0) slots.set(old.subarray(slot, slot + 2), slotOf(old[slot] as number));
  }
}
