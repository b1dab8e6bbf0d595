import type { RulePack } from "../../types.js";
import { lists } from "./lists.js";
import { rules } from "./rules.js";

export const russian: RulePack = { id: "ru", language: "ru", lists, rules };
