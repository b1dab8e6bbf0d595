import { builtInPacks } from "@guarded/sanitize";
import { ConceptTable, conceptKeys, conceptPhrases, Gate, packKeys, type Weights } from "@guarded/sanitize/learned";
import { chooseFeatures, examplesOf, read } from "./examples.js";
import { fitGate } from "./fit-gate.js";
import { fitNetwork } from "./fit-network.js";
import { fitSieve } from "./fit-sieve.js";
import { packNetwork } from "./pack.js";
import { Random } from "./random.js";
import type { Sample } from "./samples.js";
import { SETTINGS } from "./settings.js";

export function train(samples: readonly Sample[]): Weights {
  const random = new Random(SETTINGS.seed);
  const phrases = conceptPhrases(builtInPacks);
  const keys = conceptKeys(phrases);
  const concepts = new ConceptTable(keys);
  const readings = samples.map((sample) => read(sample, concepts));
  const features = chooseFeatures(readings);
  const network = fitNetwork(examplesOf(readings, features), features, random);
  const gate = fitGate(samples, phrases, random);
  return {
    gate,
    sieve: fitSieve(samples, new Gate(gate), gate.thresholds.balanced, random),
    concepts: packKeys(keys),
    ...packNetwork(network, features, SETTINGS.network.maxFeatures),
    topic: SETTINGS.topic,
    thresholds: SETTINGS.thresholds,
  };
}
