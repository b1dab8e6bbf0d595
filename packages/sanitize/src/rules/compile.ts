import { checkSize, type ListResolver, PatternError, parsePattern } from "./parse.js";
import { choice, type Pattern } from "./pattern.js";
import type { PatternEntry } from "./pattern-set.js";
import type { Patterns, Rule, RulePack, WordLists } from "./types.js";
import { invalidRule } from "./validate.js";
import { planWakes } from "./wake-plan.js";

const MAX_LIST_DEPTH: number = 16;

/** Parses patterns into one choice. An error names `place` and the position, counted from 1. */
export function compilePatterns(patterns: Patterns, resolveList: ListResolver, place: string): Pattern {
  const sources = typeof patterns === "string" ? [patterns] : patterns;
  const parsed: Pattern[] = [];
  try {
    for (const source of sources) parsed.push(parsePattern(source, resolveList));
    return checkSize(choice(parsed));
  } catch (error) {
    if (!(error instanceof PatternError)) throw error;
    const entry = sources.length > 1 && parsed.length < sources.length ? `, entry ${parsed.length + 1}` : "";
    throw invalidRule(`${place}${entry}, position ${error.position + 1}`, error.message);
  }
}

/** Compiles every list once, so that the rules that use it share its cues and its trie. */
export function compileLists(lists: WordLists = {}, outer: ListResolver = () => undefined): ListResolver {
  const compiled = new Map<string, Pattern>();
  const open = new Set<string>();
  const resolve: ListResolver = (name) => {
    if (!Object.hasOwn(lists, name)) return outer(name);
    if (!compiled.has(name)) {
      const place = `List ${JSON.stringify(name)}`;
      if (open.has(name)) throw invalidRule(place, "a list cannot contain itself");
      if (open.size === MAX_LIST_DEPTH) throw invalidRule(place, `lists nested more than ${MAX_LIST_DEPTH} deep`);
      open.add(name);
      compiled.set(name, compilePatterns(lists[name] as Patterns, resolve, place));
      open.delete(name);
    }
    return compiled.get(name);
  };
  for (const name of Object.keys(lists)) resolve(name);
  return resolve;
}

export function compilePack(pack: RulePack): PatternEntry<Rule>[] {
  const packLists = compileLists(pack.lists);
  return pack.rules.flatMap((rule) => {
    const place = `Rule ${JSON.stringify(rule.id)}`;
    const whole = compilePatterns(rule.pattern, compileLists(rule.lists, packLists), place);
    // Each alternative wakes on its own words.
    return (whole.kind === "choice" ? whole.options : [whole]).map((pattern) => {
      const plans = planWakes(pattern);
      if (plans) return { pattern, plans, value: rule };
      throw invalidRule(
        place,
        "every alternative needs a required part made of words of two letters or more, " +
          "three kana, two Hangul syllables, or a kanji and one more character",
      );
    });
  });
}
