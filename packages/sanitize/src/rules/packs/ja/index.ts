import type { RulePack } from "../../types.js";
import { directiveRules } from "./directive.js";
import { leakRules } from "./leak.js";
import { lists } from "./lists.js";
import { overrideRules } from "./override.js";
import { roleRules } from "./role.js";

export const japanese: RulePack = {
  id: "ja",
  language: "ja",
  lists,
  rules: [...overrideRules, ...roleRules, ...directiveRules, ...leakRules],
};
