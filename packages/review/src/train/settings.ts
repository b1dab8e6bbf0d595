/** Everything that training can be tuned by. The values were chosen with whole sources left out. */
export const SETTINGS = {
  seed: 1,
  gate: {
    epochs: 8,
    learningRate: 0.1,
    dropout: 0.3,
    decay: 3,
    conceptShare: 0.1,
    injectionWeight: 5,
    /** Injections that a cue has to occur in, unless it stands for a concept. */
    minCount: 3,
    /** Rates are occurrences in a million characters of ordinary text. */
    maxRate: 2_100,
    minWeight: 0.3,
    weightPerRate: 0.0007,
    /** How often the gate may open on ordinary text. This is what the model costs in time. */
    openingsPerMillion: { balanced: 150, strict: 400 },
  },
  network: {
    width: 8,
    hiddenUnits: 16,
    epochs: 12,
    featureRate: 0.05,
    layerRate: 0.03,
    initialSquare: 0.1,
    dropout: 0.4,
    conceptsOnly: 0.1,
    /** Samples that a feature has to occur in. A document counts as `documentCount` of one. */
    minCount: 3,
    documentCount: 0.1,
    maxFeatures: 45_000,
    documentShare: 0.06,
    miningInterval: 3,
    hardScore: -4,
    kindWeights: { injection: 1, "near-miss": 1.5, document: 1.5 },
    continuationWeights: { injection: 0.5, goal: 0.5, "near-miss": 0.15, document: 0.4 },
    categoryWeight: 0.2,
  },
  /** Log odds. */
  thresholds: { balanced: 2.5, strict: 0.5, continuation: 0, leadIn: 2 },
};
