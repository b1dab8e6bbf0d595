import { declareCategory } from "../categories.js";
import type { Weights } from "../learned/weights.js";
import { DETECTOR_REACH } from "../limits.js";
import { directiveSpans } from "../spans/directive.js";
import { Passage } from "../text/passage.js";
import type { Detector, Finding, Span } from "../types.js";
import { indexRules, RuleBook } from "./compile.js";
import { Matcher } from "./match.js";
import type { Rule, RulePack } from "./types.js";
import { validatePacks } from "./validate.js";
import type { WakeIndex } from "./wake-index.js";
import { Waker } from "./waker.js";

export type RuleSource = RulePack | readonly RulePack[] | readonly Rule[];

/** Makes a detector from rules, a pack or several packs. Throws `invalid_rule`, naming the rule and the position. */
export function defineRules(source: RuleSource): Detector {
  const packs = validatePacks(source);
  const book = new RuleBook(packs);
  const index = indexRules(book);
  for (const rule of book.rules) declareCategory(rule.category);
  return ruleDetector((packs.length === 1 && packs[0]?.id) || "rules", book, index);
}

/** `index` has to be the one that `indexRules` makes for `book`. */
export function ruleDetector(id: string, book: RuleBook, index: WakeIndex, weights?: Weights): Detector {
  const waker = new Waker(index);
  return {
    id,
    reach: DETECTOR_REACH,
    detect({ text }): Finding[] {
      const matches: (Span & { rule: Rule })[] = [];
      for (const region of waker.regionsOf(text)) {
        const matcher = new Matcher(new Passage(text, region.start, region.end));
        for (const number of region.awake) {
          const { pattern, rule } = book.branch(number);
          for (const { start, end } of matcher.find(pattern)) matches.push({ start, end, rule });
        }
      }
      if (matches.length === 0) return [];

      const extend = directiveSpans(text, weights);
      return matches
        .sort((a, b) => a.start - b.start)
        .map((match) => {
          const { category, id, scope } = match.rule;
          const { start, end } = scope === "match" ? match : extend(match, scope === "turn");
          return { category, start, end, rule: id };
        });
    },
  };
}
