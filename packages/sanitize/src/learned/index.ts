// What training needs of the learned detector. It changes with the model, and is not for other programs.
export { detectorsWith } from "../detectors/defaults.js";
export { rateOf } from "../rules/cue-rates.js";
export { phraseCues } from "../rules/phrase-cues.js";
export { packBytes, packKeys } from "../tables/packed.js";
export { placeOf, watchCues } from "../text/cues.js";
export { Hit } from "../text/hits.js";
export { Passage } from "../text/passage.js";
export { scan } from "../text/scan.js";
export { ConceptTable, conceptKeys, conceptPhrases } from "./concept-table.js";
export { CONCEPTS, SUBJECTS } from "./concepts.js";
export { createLearnedDetector, LEARNED } from "./detector.js";
export { FEATURE_BITS, featuresOf } from "./features.js";
export { GATE_WINDOW, Gate, GateWeight } from "./gate.js";
export * from "./network.js";
export { segmentsOf } from "./segments.js";
export { SIEVE_SIZE, sieveIndices, sieveWindows } from "./sieve.js";
export { BYTE_UNIT, VECTOR_LEVELS, type Weights } from "./weights.js";
