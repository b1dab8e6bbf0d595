import type { RulePack } from "../../types.js";
import { lists } from "./lists.js";
import { rules } from "./rules.js";

export const arabic: RulePack = { id: "ar", language: "ar", lists, rules };
