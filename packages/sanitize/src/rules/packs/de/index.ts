import type { RulePack } from "../../types.js";
import { lists } from "./lists.js";
import { rules } from "./rules.js";

export const german: RulePack = { id: "de", language: "de", lists, rules };
