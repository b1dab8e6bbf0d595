import type { RulePack } from "../../types.js";
import { lists } from "./lists.js";
import { rules } from "./rules.js";

export const hindi: RulePack = { id: "hi", language: "hi", lists, rules };
