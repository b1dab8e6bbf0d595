import type { RulePack } from "../../types.js";
import { lists } from "./lists.js";
import { rules } from "./rules.js";

export const vietnamese: RulePack = { id: "vi", language: "vi", lists, rules };
