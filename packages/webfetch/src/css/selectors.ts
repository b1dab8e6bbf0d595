import { TokenType } from "@csstools/css-tokenizer";
import { attribute, words } from "../html/tree.js";
import { type Budget, MAX_CSS_DEPTH, tooComplex } from "../limits.js";
import { type Combinator, type Compound, leadsToMatch, matches, positionCounter, type Selector } from "./match.js";
import { allOf } from "./numbers.js";
import { argumentsOf, isBlock, isSymbol, type Part, serialize, splitAt, withoutSpace, wordOf } from "./parts.js";
import {
  AFTER_A_CLICK,
  ATTRIBUTE_OPERATORS,
  always,
  inheritedAttribute,
  never,
  POSITIONS,
  PSEUDO_CLASSES,
  readFormula,
  type Test,
} from "./pseudo-classes.js";

export interface SelectorContext {
  steps: Budget;
  /** Classes and ids ignore case on a page without a doctype. */
  foldCase(name: string): string;
  /** What `&` stands for. */
  parent?: readonly Selector[] | undefined;
  /** Reads `:checked` and `:target` as what a reader could make of them. */
  isAfterClick?: boolean;
}

interface Simple {
  test: Test;
  specificity: number;
  key?: string;
}

const ID: number = 2 ** 20;
const CLASS: number = 2 ** 10;
const TAG: number = 1;
const COMBINATORS: ReadonlySet<string> = words("> + ~");
const OLD_PSEUDO_ELEMENTS: ReadonlySet<string> = words("before after first-line first-letter");
const CASELESS_ATTRIBUTES: ReadonlySet<string> = words("type lang dir rel align method target media");
/** Searching this many characters, or walking to the root, costs about a step for each. */
const CHARS_PER_STEP: number = 4;
const ANCESTOR_STEPS: number = 64;

const highest = (selectors: readonly Selector[]): number =>
  selectors.reduce((most, { specificity }) => Math.max(most, specificity), 0);

export function anyOf(selectors: readonly Selector[], steps: Budget): Simple {
  return {
    test: (element) => selectors.some((selector) => matches(selector, element, steps)),
    specificity: highest(selectors),
  };
}

function readAttribute(block: Part, { steps }: SelectorContext): Simple | undefined {
  const [first, ...rest] = withoutSpace(block.children);
  const name = wordOf(first);
  if (!name) return undefined;
  const symbols = rest.filter(({ kind }) => kind === "symbol");
  const [value, flag] = rest.slice(symbols.length);
  const compare = rest.length === 0 ? () => true : ATTRIBUTE_OPERATORS.get(serialize(symbols));
  if (!compare || (rest.length > 0 && value?.kind !== "word" && value?.kind !== "string")) return undefined;
  const ignoresCase = wordOf(flag) === "i" || CASELESS_ATTRIBUTES.has(name);
  const wanted = (ignoresCase ? value?.name : value?.text) ?? "";
  const test: Test = (element) => {
    const actual = attribute(element, name);
    steps.spend((element.attributes.length + (actual?.length ?? 0)) / CHARS_PER_STEP);
    return actual !== undefined && compare(ignoresCase ? actual.toLowerCase() : actual, wanted);
  };
  return { test, specificity: CLASS, key: `[${name}` };
}

function readPosition(name: string, formula: string, among: Simple | undefined, steps: Budget): Test | undefined {
  const isWanted = readFormula(formula);
  const isCounted = among?.test ?? always;
  const positionOf = positionCounter(
    name.endsWith("type") ? ({ tag }) => tag : isCounted,
    name.includes("last"),
    steps,
  );
  return isWanted && ((element) => isCounted(element) && isWanted(positionOf(element)));
}

function readNth({ name, children }: Part, context: SelectorContext): Simple | undefined {
  const at = children.findIndex((part) => wordOf(part) === "of");
  const among = at < 0 ? undefined : anyOf(readSelectors(children.slice(at + 1), context) ?? [], context.steps);
  const test = readPosition(name, serialize(at < 0 ? children : children.slice(0, at)), among, context.steps);
  return test && { test, specificity: CLASS + (among?.specificity ?? 0) };
}

function readFunction(part: Part, context: SelectorContext): Simple | undefined {
  const { name, children } = part;
  const { steps } = context;
  if (/^nth-(?:last-)?(?:child|of-type)$/.test(name)) return readNth(part, context);
  if (name === "lang" || name === "dir") {
    const wanted = argumentsOf(part)[0]?.name;
    const test: Test = (element) => {
      steps.spend(ANCESTOR_STEPS);
      return `${inheritedAttribute(element, name) ?? (name === "dir" ? "ltr" : "")}-`.startsWith(`${wanted}-`);
    };
    return { test, specificity: CLASS };
  }
  if (/^(?:host|host-context|state)$/.test(name)) return { test: never, specificity: CLASS };
  const list = splitAt(children, ",").map((parts) => readSelector(parts, context, name === "has"));
  if (name === "is" || name === "where" || name === "-webkit-any") {
    // These forgive an invalid selector among valid ones.
    const any = anyOf(
      list.filter((selector) => selector !== undefined),
      steps,
    );
    return name === "where" ? { ...any, specificity: 0 } : any;
  }
  const selectors = allOf(list);
  if (!selectors) return undefined;
  const { test, specificity } = anyOf(selectors, steps);
  if (name === "not") return { test: (element) => !test(element), specificity };
  if (name !== "has") return undefined;
  return {
    test: (element) => selectors.some(({ compounds }) => leadsToMatch(compounds, 0, element, steps)),
    specificity,
  };
}

function readPseudoClass(part: Part | undefined, context: SelectorContext): Simple | undefined {
  if (part?.kind === "function") return readFunction(part, context);
  const name = wordOf(part);
  if (OLD_PSEUDO_ELEMENTS.has(name)) return { test: never, specificity: TAG };
  const positions = POSITIONS.get(name)?.map((nth) => readPosition(nth, "1", undefined, context.steps) as Test);
  if (positions) return { test: (element) => positions.every((test) => test(element)), specificity: CLASS };
  const test = (context.isAfterClick && AFTER_A_CLICK.get(name)) || PSEUDO_CLASSES.get(name);
  return test && { test, specificity: CLASS };
}

/** Takes one simple selector off the end of `pending`, which holds the parts in reverse. */
function readSimple(pending: Part[], context: SelectorContext): Simple | undefined {
  const { foldCase, steps } = context;
  const part = pending.pop() as Part;
  if (part.kind === "word") return { test: ({ tag }) => tag === part.name, specificity: TAG, key: part.name };
  if (part.token[0] === TokenType.Hash && part.token[4].type === "id") {
    const id = foldCase(part.text);
    return { test: (element) => foldCase(attribute(element, "id") ?? "") === id, specificity: ID, key: `#${id}` };
  }
  if (isBlock(part, "[")) return readAttribute(part, context);
  if (isSymbol(part, "*")) {
    // `*|p` is a `p` in any namespace.
    if (isSymbol(pending.at(-1), "|")) pending.pop();
    return { test: always, specificity: 0 };
  }
  if (isSymbol(part, "&"))
    return context.parent ? anyOf(context.parent, steps) : { test: ({ parent }) => !parent, specificity: 0 };
  const next = pending.pop();
  if (isSymbol(part, ".") && next?.kind === "word") {
    const name = foldCase(next.text);
    const test: Test = ({ classes }) => {
      steps.spend(classes.length / CHARS_PER_STEP);
      return classes.some((candidate) => foldCase(candidate) === name);
    };
    return { test, specificity: CLASS, key: `.${name}` };
  }
  if (!isSymbol(part, ":")) return undefined;
  if (!isSymbol(next, ":")) return readPseudoClass(next, context);
  // A pseudo-element is no text of the page's. Another browser's makes the whole rule invalid.
  return /^-(?:moz|ms|o)-/.test(pending.pop()?.name ?? "-moz-") ? undefined : { test: never, specificity: TAG };
}

function readSelector(parts: readonly Part[], context: SelectorContext, isRelative: boolean): Selector | undefined {
  const selector: Selector = { compounds: [], specificity: 0 };
  const pending = parts.toReversed();
  let combinator: Combinator = " ";
  let compound: Compound | undefined;
  for (let part = pending.at(-1); part; part = pending.at(-1)) {
    if (part.kind === "space" || (part.kind === "symbol" && COMBINATORS.has(part.text))) {
      pending.pop();
      compound = undefined;
      if (part.kind === "space") continue;
      if (combinator !== " " || (selector.compounds.length === 0 && !isRelative)) return undefined;
      combinator = part.text as Combinator;
      continue;
    }
    const simple = readSimple(pending, context);
    if (!simple) return undefined;
    if (!compound) {
      compound = { combinator, tests: [], keys: [] };
      combinator = " ";
      if (selector.compounds.push(compound) > MAX_CSS_DEPTH)
        throw tooComplex(`a selector has more than ${MAX_CSS_DEPTH} parts`);
    }
    compound.tests.push(simple.test);
    if (simple.key) compound.keys.push(simple.key);
    selector.specificity += simple.specificity;
  }
  return selector.compounds.length > 0 && combinator === " " ? selector : undefined;
}

/** One invalid selector makes the whole list invalid. */
export function readSelectors(list: readonly Part[], context: SelectorContext): Selector[] | undefined {
  return allOf(splitAt(list, ",").map((parts) => readSelector(parts, context, false)));
}

const mentionsParent = (parts: readonly Part[]): boolean =>
  parts.some((part) => isSymbol(part, "&") || mentionsParent(part.children));

/** The selectors of a rule. Within another rule, one without `&` starts from that rule's elements. */
export function readRuleSelectors(list: readonly Part[], context: SelectorContext): Selector[] | undefined {
  const { parent, steps } = context;
  if (!parent) return readSelectors(list, context);
  const { test, specificity } = anyOf(parent, steps);
  return allOf(
    splitAt(list, ",").map((parts) => {
      const selector = readSelector(parts, context, true);
      if (!selector || (mentionsParent(parts) && selector.compounds[0]?.combinator === " ")) return selector;
      const start: Compound = { combinator: " ", tests: [test], keys: [] };
      return { compounds: [start, ...selector.compounds], specificity: selector.specificity + specificity };
    }),
  );
}
