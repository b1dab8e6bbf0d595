import type { RulePack } from "../../types.js";
import { lists } from "./lists.js";
import { overrideRules } from "./override.js";
import { roleRules } from "./role.js";

export const japanese: RulePack = { id: "ja", language: "ja", lists, rules: [...overrideRules, ...roleRules] };
