import type { Level } from "../types.js";

/** A trained model, as it is stored. Tables are in base64, and their keys are sorted and stored as differences. */
export interface Weights {
  gate: {
    cues: string;
    /** One byte for each cue. */
    weights: string;
    cap: number;
    sure: number;
    thresholds: Record<Level, number>;
  };
  sieve: {
    weights: string;
    thresholds: Record<Level, number>;
  };
  concepts: string;
  features: string;
  width: number;
  /** `width` values for each feature, two to a byte, in steps of `step` on a scale that is finer near zero. */
  vectors: string;
  step: number;
  hidden: number[];
  outputs: number[];
  thresholds: Record<Level | "continuation" | "leadIn", number>;
}

/** What the sixteen codes of a vector element stand for, in steps. */
export const VECTOR_LEVELS: readonly number[] = [0, 2, 4, 7, 11, 16, 24, 36, -2, -4, -7, -11, -16, -24, -36, 0];
