import type { RulePack } from "../../types.js";
import { lists } from "./lists.js";
import { rules } from "./rules.js";

export const indonesian: RulePack = { id: "id", language: "id", lists, rules };
