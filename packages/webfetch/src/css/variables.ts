import { type Budget, MAX_CSS_DEPTH, tooComplex } from "../limits.js";
import { countParts, isSymbol, type Part, withoutSpace, wordOf } from "./parts.js";
import type { Declaration } from "./syntax.js";

type Value = readonly Part[];

/** What copying one part costs. Variables that double each other grow exponentially. */
const STEPS_PER_PART: number = 4;

const isReference = ({ kind, name }: Part): boolean => kind === "function" && (name === "var" || name === "env");

export function usesVariables(value: Value): boolean {
  return value.some((part) => isReference(part) || usesVariables(part.children));
}

/** The custom properties that one element sets, each resolved on first use. */
export class Variables {
  private readonly declared: Map<string, Value>;
  private readonly resolved: Map<string, Value | undefined> = new Map();
  private readonly parent: Variables | undefined;
  private readonly steps: Budget;

  constructor(declarations: readonly Declaration[], parent: Variables | undefined, steps: Budget) {
    this.declared = new Map(declarations.map(({ property, value }) => [property, value]));
    this.parent = parent;
    this.steps = steps;
  }

  /** Gives `undefined` if a variable is missing and has no fallback. */
  substitute(value: Value, depth: number = 0): Value | undefined {
    if (depth > MAX_CSS_DEPTH) throw tooComplex(`its CSS variables nest more than ${MAX_CSS_DEPTH} deep`);
    const pieces: Value[] = [];
    for (const part of value) {
      const inner = isReference(part) ? this.follow(part, depth + 1) : this.substitute(part.children, depth + 1);
      if (!inner) return undefined;
      this.steps.spend((1 + countParts(inner)) * STEPS_PER_PART);
      pieces.push(isReference(part) ? inner : [inner.length > 0 ? { ...part, children: inner } : part]);
    }
    return pieces.flat();
  }

  private follow({ children }: Part, depth: number): Value | undefined {
    const comma = children.findIndex((part) => isSymbol(part, ","));
    const value = this.lookUp(withoutSpace(children)[0]?.text ?? "", depth);
    return value ?? (comma < 0 ? undefined : this.substitute(children.slice(comma + 1), depth));
  }

  private lookUp(name: string, depth: number): Value | undefined {
    if (this.resolved.has(name)) return this.resolved.get(name);
    this.steps.spend(STEPS_PER_PART);
    // A variable that refers to itself finds this, and so has no value.
    this.resolved.set(name, undefined);
    const declared = this.declared.get(name);
    const own = declared && withoutSpace(declared);
    const keyword = own?.length === 1 ? wordOf(own[0]) : "";
    if (keyword === "initial") return undefined;
    const isInherited = !declared || /^(?:inherit|unset|revert)/.test(keyword);
    const value = isInherited ? this.parent?.lookUp(name, depth) : this.substitute(declared, depth);
    this.resolved.set(name, value);
    return value;
  }
}
