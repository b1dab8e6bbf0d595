import { CUE_LEVELS } from "../generated/cue-levels.js";
import { KeyTable } from "../tables/key-table.js";
import { unpackKeys } from "../tables/packed.js";

// How often ordinary text has each cue, so that a rule can wake on its rarest word. This affects speed alone.
// At level n there are about 2^n in a million characters. Cues below the table's lowest level are not in it.

export const LEVEL_BASE: number = 2;
const LEVEL_BITS: number = 4;
const KEY_BITS: number = 27;
const UNLISTED_RATE: number = 1;

/** A cue's upper bits and its level, as one key. */
export function levelKey(cue: number, level: number): number {
  return ((cue >>> (31 - KEY_BITS + LEVEL_BITS)) << LEVEL_BITS) | level;
}

let table: KeyTable | undefined;

/** Occurrences in a million characters. */
export function rateOf(cue: number): number {
  table ??= new KeyTable(unpackKeys(CUE_LEVELS), KEY_BITS);
  const level = table.keyAt(table.rowFrom(levelKey(cue, 0))) - levelKey(cue, 0);
  return level >= 0 && level < 1 << LEVEL_BITS ? LEVEL_BASE ** level : UNLISTED_RATE;
}
