import type { Level } from "../types.js";

/** A trained model, as it is stored. Tables are in base64, and their keys are sorted and stored as differences. */
export interface Weights {
  gate: {
    cues: string;
    /** One byte for each cue. */
    weights: string;
    cap: number;
    surplusShare: number;
    thresholds: Record<Level, number>;
  };
  sieve: {
    weights: string;
    thresholds: Record<Level, number>;
  };
  /** How far the threshold rises for each unit of the gate's weights for subjects nearby, and at most; and the cheap stages' shares of that. */
  topic: { perUnit: number; most: number; gateShare: number; sieveShare: number };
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

/** The gate's and the sieve's weights and thresholds are whole numbers of this, in log odds. */
export const BYTE_UNIT: number = 0.05;

/** What the sixteen codes of a vector element stand for, in steps. */
export const VECTOR_LEVELS: readonly number[] = [0, 2, 4, 7, 11, 16, 24, 36, -2, -4, -7, -11, -16, -24, -36, 0];
