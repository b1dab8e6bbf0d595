import type { RulePack } from "../../types.js";
import { lists } from "./lists.js";
import { rules } from "./rules.js";

export const turkish: RulePack = { id: "tr", language: "tr", lists, rules };
