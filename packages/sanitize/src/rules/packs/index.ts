import type { RulePack } from "../types.js";
import { english } from "./en/index.js";
import { spanish } from "./es.js";
import { japanese } from "./ja/index.js";
import { korean } from "./ko.js";
import { chinese } from "./zh.js";

/** The built-in rules. Their examples and counterexamples are model-written. */
export const builtInPacks: readonly RulePack[] = [english, japanese, chinese, korean, spanish];
