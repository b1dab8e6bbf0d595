import { WEIGHTS } from "../generated/weights.js";
import { createLearnedDetector } from "../learned/detector.js";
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

const RULES_ID: string = "built-in-rules";
let rules: Detector | undefined;

function loadRules(): Detector {
  const book = new RuleBook(builtInPacks);
  const index = typeof BUILT_IN_WAKE_INDEX === "undefined" ? indexRules(book) : JSON.parse(BUILT_IN_WAKE_INDEX);
  return ruleDetector(RULES_ID, book, index);
}

const builtInRules: Detector = {
  id: RULES_ID,
  reach: DETECTOR_REACH,
  detect(input) {
    rules ??= loadRules();
    return rules.detect(input);
  },
};

export const defaultDetectors: readonly Detector[] = Object.freeze([
  builtInRules,
  createLearnedDetector(WEIGHTS),
  chatTemplate,
  unsafeUrl,
  hiddenText,
]);
