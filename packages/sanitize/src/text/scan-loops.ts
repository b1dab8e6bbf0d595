import { CHUNK_LENGTH, UNITS } from "./code-units.js";
import { CueHash, UNWATCHED_BITS } from "./cues.js";
import { TRAITS, Trait, Width } from "./traits.js";

/** What the scanner noted. */
export enum Event {
  /** A hash passed the filter. */
  Cue = 0,
  Mark = 1,
  Invisible = 2,
  /** Every eighth capital letter. Base64 is full of them. */
  Capitals = 3,
}

/**
 * Events are triples: the offset in the chunk times four plus the kind, a hash, and the tally. A unit can make a
 * handful of them, when it is a ligature.
 */
export const EVENTS: Int32Array = new Int32Array(3 * 8 * CHUNK_LENGTH);

export interface LoopState {
  hash: number;
  /**
   * Counts capitals in its low bits, and from `Trait.WeightShift` up the weight of the letters so far. The eighth
   * capital carries into the bit of `Trait.Special`, so that one test finds either.
   */
  tally: number;
  /** How much of `EVENTS` is in use. */
  filled: number;
}

/** Runs through `UNITS` from `from`, and returns where it met something that it cannot handle. */
export type Loop = (state: LoopState, from: number) => number;

/**
 * The two loops that every character goes through. They call nothing, so `roll` and `isWatched` are written out in
 * them, and they have no branch that ordinary text takes.
 */
function makeLoops(): Record<"spaced" | "unspaced", Loop> {
  // V8 compiles a closure's constants into its code, which halves the time. Bundlers turn a module's into variables.
  const units = UNITS;
  const table = TRAITS;
  const filter = UNWATCHED_BITS;
  const events = EVENTS;

  return {
    spaced(state, from) {
      let hash = state.hash | 0;
      let tally = state.tally | 0;
      let filled = state.filled | 0;
      let at = from | 0;
      for (; ; at = (at + 1) | 0) {
        const traits = table[units[at] as number] as number;
        if (((traits | tally) & (Trait.Special | Trait.Mark | Trait.Unspaced)) !== 0) break;
        // A separator's code is zero, so here it ends the word.
        hash = ((hash << Width.Alphabet) + (traits >>> Trait.CodeShift)) | 0;
        tally = (tally + (traits & (Trait.Capital | Trait.Weight))) | 0;
        const mixed = Math.imul(hash, CueHash.Multiplier) | 1;
        if (((filter[mixed >>> 16] as number) & mixed) === 0) {
          events[filled] = at << 2;
          events[filled + 1] = hash;
          events[filled + 2] = tally;
          filled += 3;
        }
        // The sign bit marks a letter. Word boundaries cannot be predicted, so a mask does the work of a branch.
        hash &= traits >> 31;
      }
      state.hash = hash;
      state.tally = tally;
      state.filled = filled;
      return at;
    },

    unspaced(state, from) {
      let hash = state.hash | 0;
      let tally = state.tally | 0;
      let filled = state.filled | 0;
      let at = from | 0;
      for (; ; at = (at + 1) | 0) {
        const traits = table[units[at] as number] as number;
        if ((traits & (Trait.Special | Trait.Mark | Trait.Spaced)) !== 0) break;
        hash = ((hash << (traits >> Trait.WidthShift)) + (traits >>> Trait.CodeShift)) | 0;
        tally = (tally + (traits & Trait.Weight)) | 0;
        const mixed = Math.imul(hash, CueHash.Multiplier) | 1;
        if (((filter[mixed >>> 16] as number) & mixed) === 0 && traits !== 0) {
          events[filled] = at << 2;
          events[filled + 1] = hash;
          events[filled + 2] = tally;
          filled += 3;
        }
      }
      state.hash = hash;
      state.tally = tally;
      state.filled = filled;
      return at;
    },
  };
}

export const LOOPS: Record<"spaced" | "unspaced", Loop> = makeLoops();
