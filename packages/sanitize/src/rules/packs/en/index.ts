import type { RulePack } from "../../types.js";
import { lists } from "./lists.js";
import { overrideRules } from "./override.js";
import { roleRules } from "./role.js";

export const english: RulePack = { id: "en", language: "en", lists, rules: [...overrideRules, ...roleRules] };
