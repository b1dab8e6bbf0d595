import { createSanitizer } from "./engine/create-sanitizer.js";
import type { Sanitizer } from "./types.js";

export { defaultDetectors } from "./detectors/defaults.js";
export { GuardedError } from "./errors.js";
export { MAX_INPUT_LENGTH } from "./limits.js";
export { defineRules, type RuleSource } from "./rules/define-rules.js";
export { builtInPacks } from "./rules/packs/index.js";
export type { Patterns, Rule, RulePack, RuleScope, WordLists } from "./rules/types.js";
export type * from "./types.js";
export { decideVerdict, emptyFlags, mergeFlags, type VerdictSignals } from "./verdict.js";
export { createSanitizer };

export const defaultSanitizer: Sanitizer = createSanitizer();
export const sanitize: Sanitizer["sanitize"] = defaultSanitizer.sanitize;
export const inspect: Sanitizer["inspect"] = defaultSanitizer.inspect;
export const sanitizeAsync: Sanitizer["sanitizeAsync"] = defaultSanitizer.sanitizeAsync;
export const inspectAsync: Sanitizer["inspectAsync"] = defaultSanitizer.inspectAsync;
