import { declareCategory } from "../categories.js";
import { DETECTOR_REACH } from "../limits.js";
import { directiveSpans } from "../spans/directive.js";
import type { Detector, Finding } from "../types.js";
import { compilePack } from "./compile.js";
import { PatternSet } from "./pattern-set.js";
import type { Rule, RulePack } from "./types.js";
import { validatePacks } from "./validate.js";

export type RuleSource = RulePack | readonly RulePack[] | readonly Rule[];

/** Makes a detector from rules, a pack or several packs. Throws `invalid_rule`, naming the rule and the position. */
export function defineRules(source: RuleSource): Detector {
  const packs = validatePacks(source);
  const patterns = new PatternSet(packs.flatMap(compilePack));
  for (const rule of packs.flatMap((pack) => pack.rules)) declareCategory(rule.category);

  return {
    id: (packs.length === 1 && packs[0]?.id) || "rules",
    reach: DETECTOR_REACH,
    detect({ text }): Finding[] {
      const matches = patterns.find(text);
      if (matches.length === 0) return [];
      const extend = directiveSpans(text);
      return matches.map((match) => {
        const { category, id, scope = "directive" } = match.value;
        const { start, end } = scope === "match" ? match : extend(match, scope === "turn");
        return { category, start, end, rule: id };
      });
    },
  };
}
