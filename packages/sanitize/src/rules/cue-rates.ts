import { CUE_LEVELS } from "../generated/cue-levels.js";

// How often ordinary text has each cue, so that a rule can wake on its rarest word. This affects speed alone.
// One digit serves all the cues that share their upper bits: at level n, there are about 3^n in a million characters.

export const LEVEL_COUNT: number = 1 << 16;
export const LEVEL_BASE: number = 3;

export function levelIndex(cue: number): number {
  return ((cue >>> 14) + (cue >>> 30)) % LEVEL_COUNT;
}

/** Occurrences in a million characters. */
export function rateOf(cue: number): number {
  return LEVEL_BASE ** (CUE_LEVELS.charCodeAt(levelIndex(cue)) - 0x30);
}
