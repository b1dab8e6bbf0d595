import { checkSize, type ListResolver, PatternError, parsePattern } from "./parse.js";
import { choice, type Pattern } from "./pattern.js";
import { routesOf } from "./routes.js";
import type { Patterns, Rule, RulePack, WordLists } from "./types.js";
import { invalidRule } from "./validate.js";
import { buildWakeIndex, type WakeIndex } from "./wake-index.js";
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

/** Compiles each list once, when it is first used, so that the rules that use it share its cues and its trie. */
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
  return resolve;
}

/** One of a rule's patterns. Each wakes on its own words. */
interface Branch {
  rule: Rule;
  place: string;
  source: string;
  lists: ListResolver;
  pattern?: Pattern;
}

/** The patterns of some packs, numbered, and each parsed when it is first asked for. */
export class RuleBook {
  readonly rules: readonly Rule[];
  private readonly branches: Branch[] = [];
  private readonly listSets: [WordLists, ListResolver][] = [];

  constructor(packs: readonly RulePack[]) {
    this.rules = packs.flatMap((pack) => pack.rules);
    for (const pack of packs) {
      const packLists = this.addLists(pack.lists, () => undefined);
      for (const rule of pack.rules) {
        const lists = this.addLists(rule.lists, packLists);
        const sources = [rule.pattern].flat();
        for (const [index, source] of sources.entries()) {
          const place = `Rule ${JSON.stringify(rule.id)}${sources.length > 1 ? `, entry ${index + 1}` : ""}`;
          this.branches.push({ rule, place, source, lists });
        }
      }
    }
  }

  branch(number: number): Required<Branch> {
    const branch = this.branches[number] as Branch;
    branch.pattern ??= compilePatterns(branch.source, branch.lists, branch.place);
    return branch as Required<Branch>;
  }

  /** Parses everything, unused lists too, so that any mistake shows now. */
  allBranches(): Required<Branch>[] {
    for (const [lists, resolve] of this.listSets) for (const name of Object.keys(lists)) resolve(name);
    return this.branches.map((_, number) => this.branch(number));
  }

  private addLists(lists: WordLists | undefined, outer: ListResolver): ListResolver {
    if (lists === undefined) return outer;
    const resolve = compileLists(lists, outer);
    this.listSets.push([lists, resolve]);
    return resolve;
  }
}

export function indexRules(book: RuleBook): WakeIndex {
  const branches = book.allBranches();
  const routes = branches.map(({ pattern, place }) => {
    if (routesOf(pattern).every((route) => route.some((step) => step.group))) return routesOf(pattern);
    throw invalidRule(
      place,
      "every alternative needs a required part made of words of two letters or more, " +
        "three kana, two Hangul syllables, or a kanji and one more character",
    );
  });
  return buildWakeIndex(planWakes(routes).map((plans, number) => ({ pattern: book.branch(number).pattern, plans })));
}
