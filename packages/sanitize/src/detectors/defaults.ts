import { DETECTOR_REACH } from "../limits.js";
import { defineRules } from "../rules/define-rules.js";
import { builtInPacks } from "../rules/packs/index.js";
import type { Detector } from "../types.js";
import { chatTemplate } from "./chat-template.js";
import { hiddenText } from "./hidden-text.js";
import { unsafeUrl } from "./unsafe-url.js";

let compiled: Detector | undefined;

/** Compiled on first use, so that importing the package costs nothing. */
const builtInRules: Detector = {
  id: "built-in-rules",
  reach: DETECTOR_REACH,
  detect(input) {
    compiled ??= defineRules(builtInPacks);
    return compiled.detect(input);
  },
};

export const defaultDetectors: readonly Detector[] = Object.freeze([builtInRules, chatTemplate, unsafeUrl, hiddenText]);
