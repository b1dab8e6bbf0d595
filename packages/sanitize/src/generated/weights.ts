import type { Weights } from "../learned/weights.js";
export const WEIGHTS: Weights = {
  gate: { cues: "", weights: "", thresholds: { balanced: 1, strict: 1 } },
  concepts: "",
  features: "",
  width: 2,
  vectors: "",
  step: 1,
  hidden: [],
  outputs: Array(24).fill(0),
  thresholds: { balanced: 1, strict: 1, continuation: 1, leadIn: 1 },
};
