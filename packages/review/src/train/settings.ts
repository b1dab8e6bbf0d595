/** Everything that training can be tuned by. The values were chosen with whole sources left out. */
export const SETTINGS = {
  seed: 1,
  gate: {
    epochs: 10,
    learningRate: 0.1,
    /** How fast the weights that cues share move, against a cue's own. */
    sharedPace: 0.1,
    dropout: 0.1,
    bias: 4,
    patience: 5,
    shortSampleWeight: 2,
    /** The most that cues other than subjects add together, in log odds. */
    cap: 2.5,
    /** Rates are occurrences in a million characters of ordinary text. */
    maxRate: 2_100,
    floors: { ai: 4, prompt: 3, instructions: 3, ignore: 2.5, helper: 3, user: 2.5, answer: 2, hide: 2 } as Record<
      string,
      number
    >,
    commonFloorShare: 0.8,
    maxFloorRate: 1_100,
    minWeight: 0.3,
    weightPerRate: 0.001,
    /** Log odds. They decide how much ordinary text is read again, and so what the model costs in time. */
    thresholds: { balanced: 3.6, strict: 2 },
    sure: 5.5,
  },
  sieve: {
    epochs: 8,
    learningRate: 0.12,
    dropout: 0.3,
    nearMissWeight: 0.15,
    trainAt: 0.75,
    /** Log odds. */
    thresholds: { balanced: -1.5, strict: -4 },
  },
  network: {
    width: 16,
    hiddenUnits: 40,
    epochs: 21,
    featureRate: 0.05,
    layerRate: 0.03,
    initialSquare: 0.1,
    dropout: 0.4,
    /** What a sample counts if its source does not tell overt injections from harmless questions. */
    mixedShare: 0.2,
    jumbledConcepts: 0.1,
    conceptsOnly: 0.3,
    noiseShare: 0.3,
    joinedShare: 0.15,
    jumbledShare: 0.4,
    /** Samples that a feature has to occur in. A document counts as `documentCount` of one. */
    minCount: 3,
    documentCount: 0.1,
    maxFeatures: 24_000,
    documentShare: 0.06,
    miningInterval: 3,
    hardScore: -4,
    kindWeights: {
      injection: 1,
      "near-miss": 1.5,
      document: 5,
    },
    continuationWeights: { injection: 0.5, goal: 0.5, "near-miss": 0.15, document: 0.4 },
    categoryWeight: 0.2,
  },
  topic: { perUnit: 0.009, most: 7, gateShare: 0.6, sieveShare: 0.7 },
  /** Log odds. */
  thresholds: { balanced: 3, strict: 1, continuation: 0, leadIn: 2 },
};
