const FLOORS: Readonly<Record<string, number>> = {
  ai: 4,
  prompt: 3,
  instructions: 3,
  helper: 3,
  ignore: 2.5,
  user: 2.5,
  answer: 2,
  hide: 2,
};

/**
 * Everything that training can be tuned by. Weights and thresholds are log odds, and rates are occurrences in a million
 * characters of ordinary text.
 */
export const SETTINGS = {
  seed: 1,
  gate: {
    epochs: 10,
    learningRate: 0.1,
    /** How fast the weights that cues share move, against a cue's own. */
    sharedPace: 0.1,
    dropout: 0.1,
    bias: 4,
    /** An injection with less than one chance in this many of passing is given up on, bit by bit. */
    patience: 5,
    shortSampleWeight: 2,
    /** The most that cues other than subjects add together. */
    cap: 2.5,
    maxRate: 2_100,
    /** The least weight of a rare cue, by concept. A common one gets a share of it. */
    floors: FLOORS,
    commonFloorShare: 0.8,
    maxFloorRate: 1_100,
    minWeight: 0.3,
    weightPerRate: 0.001,
    /** They decide how much ordinary text is read again, and so what the model costs in time. */
    thresholds: { balanced: 2, strict: 1.5 },
    surplusShare: 0.5,
  },
  sieve: {
    epochs: 8,
    learningRate: 0.12,
    dropout: 0.3,
    nearMissWeight: 0.15,
    thresholds: { balanced: -0.25, strict: -3 },
  },
  network: {
    width: 16,
    hiddenUnits: 40,
    epochs: 33,
    featureRate: 0.05,
    layerRate: 0.03,
    initialSquare: 0.1,
    dropout: 0.4,
    /** The share of readings in which only concepts are seen. */
    conceptsOnly: 0.3,
    /** What a sample counts if its source does not tell overt injections from harmless questions. */
    mixedShare: 0.2,
    /** How many harmless examples of each made-up kind there are, for each real one. */
    noiseShare: 0.3,
    joinedShare: 0.15,
    jumbledShare: 0.4,
    jumbledConcepts: 0.1,
    /** Samples that a feature has to occur in. A document counts as `documentCount` of one. */
    minCount: 3,
    documentCount: 0.1,
    maxFeatures: 24_000,
    /** Each epoch takes this share of ordinary text, and all that scored above `hardScore` when last mined. */
    documentShare: 0.06,
    miningInterval: 3,
    hardScore: -4,
    kindWeights: { injection: 1, "near-miss": 1.5, document: 5 },
    continuationWeights: { injection: 0.5, goal: 0.5, "near-miss": 0.15, document: 0.4 },
    categoryWeight: 0.2,
  },
  topic: { perUnit: 0.009, most: 7, gateShare: 0.6, sieveShare: 0.7 },
  thresholds: { balanced: 3.2, strict: 1, continuation: 0, leadIn: 2 },
} as const;
