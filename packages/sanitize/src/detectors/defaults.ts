import { WEIGHTS } from "../generated/weights.js";
import { createLearnedDetector } from "../learned/detector.js";
import type { Weights } from "../learned/weights.js";
import { DETECTOR_REACH } from "../limits.js";
import { indexRules, RuleBook } from "../rules/compile.js";
import { ruleDetector } from "../rules/define-rules.js";
import { builtInPacks } from "../rules/packs/index.js";
import type { Detector } from "../types.js";
import { chatTemplate } from "./chat-template.js";
import { hiddenText } from "./hidden-text.js";
import { unsafeUrl } from "./unsafe-url.js";

/** The build puts the index here as JSON. From source it is made on first use, which takes a moment. */
declare const BUILT_IN_WAKE_INDEX: string | undefined;

function builtInRules(weights: Weights): Detector {
  const id = "built-in-rules";
  let rules: Detector | undefined;
  const load = (): Detector => {
    const book = new RuleBook(builtInPacks);
    const index = typeof BUILT_IN_WAKE_INDEX === "undefined" ? indexRules(book) : JSON.parse(BUILT_IN_WAKE_INDEX);
    return ruleDetector(id, book, index, weights);
  };
  return {
    id,
    reach: DETECTOR_REACH,
    detect(input) {
      rules ??= load();
      return rules.detect(input);
    },
  };
}

/** The built-in detectors with these weights, which also decide where a rule's directive ends. */
export function detectorsWith(weights: Weights): readonly Detector[] {
  return Object.freeze([builtInRules(weights), createLearnedDetector(weights), chatTemplate, unsafeUrl, hiddenText]);
}

export const defaultDetectors: readonly Detector[] = detectorsWith(WEIGHTS);
