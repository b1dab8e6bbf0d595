import type { Element } from "../html/tree.js";
import type { Budget } from "../limits.js";
import type { Test } from "./pseudo-classes.js";

export type Combinator = " " | ">" | "+" | "~";

export interface Compound {
  /** How it relates to the compound on its left. */
  combinator: Combinator;
  tests: Test[];
  /** The `#id`, `.class` and tag that an element must have. */
  keys: string[];
}

export interface Selector {
  compounds: Compound[];
  specificity: number;
}

/** What it costs to remember one answer. */
const MEMO_STEPS: number = 10;

/** Knowing how far a failure reaches spares the retries that would make a long chain take exponential time. */
type Outcome = "matched" | "not_here" | "no_sibling" | "nowhere";

function passes({ tests }: Compound, element: Element, steps: Budget): boolean {
  steps.spend(1 + tests.length);
  for (const test of tests) if (!test(element)) return false;
  return true;
}

function matchFrom(compounds: readonly Compound[], index: number, element: Element, steps: Budget): Outcome {
  const compound = compounds[index] as Compound;
  if (!passes(compound, element, steps)) return "not_here";
  if (index === 0) return "matched";
  const { combinator } = compound;
  const goesUp = combinator === " " || combinator === ">";
  for (let other = goesUp ? element.parent : element.previous; other; other = goesUp ? other.parent : other.previous) {
    const outcome = matchFrom(compounds, index - 1, other, steps);
    if (outcome === "matched" || outcome === "nowhere" || combinator === "+") return outcome;
    if (combinator === ">" || (combinator === "~" && outcome === "no_sibling")) return "no_sibling";
  }
  return goesUp ? "nowhere" : "no_sibling";
}

export function matches({ compounds }: Selector, element: Element, steps: Budget): boolean {
  return matchFrom(compounds, compounds.length - 1, element, steps) === "matched";
}

/** For `:has()`: follows the compounds from left to right, starting at `anchor`. */
export function leadsToMatch(compounds: readonly Compound[], index: number, anchor: Element, steps: Budget): boolean {
  const compound = compounds[index];
  if (!compound) return true;
  const { combinator } = compound;
  const continues = (element: Element): boolean =>
    passes(compound, element, steps) && leadsToMatch(compounds, index + 1, element, steps);
  if (combinator === "+") return anchor.next !== undefined && continues(anchor.next);
  if (combinator === "~") {
    for (let sibling = anchor.next; sibling; sibling = sibling.next) if (continues(sibling)) return true;
    return false;
  }
  const pending = [anchor];
  for (const { children } of pending) {
    for (const child of children) {
      if (typeof child === "string") continue;
      if (continues(child)) return true;
      if (combinator === " ") pending.push(child);
    }
  }
  return false;
}

/** Numbers all the siblings at once, so that a long list is counted once and not once for each item. */
export function positionCounter(
  groupOf: (element: Element) => unknown,
  fromEnd: boolean,
  steps: Budget,
): (element: Element) => number {
  const positions = new Map<Element, number>();
  return (element: Element): number => {
    if (!positions.has(element)) {
      const siblings = element.parent?.children ?? [element];
      const counts = new Map<unknown, number>();
      steps.spend(siblings.length * MEMO_STEPS);
      for (const sibling of fromEnd ? siblings.toReversed() : siblings) {
        if (typeof sibling === "string") continue;
        const group = groupOf(sibling);
        counts.set(group, (counts.get(group) ?? 0) + 1);
        positions.set(sibling, counts.get(group) as number);
      }
    }
    return positions.get(element) as number;
  };
}
