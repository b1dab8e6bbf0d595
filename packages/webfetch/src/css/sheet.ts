import { matchesContainer, matchesMedia, matchesSupports } from "./conditions.js";
import type { Selector } from "./match.js";
import {
  countParts,
  isBlock,
  isSymbol,
  type Part,
  parseParts,
  serialize,
  splitAt,
  withoutSpace,
  wordOf,
} from "./parts.js";
import { isRelevant } from "./properties.js";
import { AFTER_A_CLICK } from "./pseudo-classes.js";
import { readRuleSelectors, type SelectorContext } from "./selectors.js";
import { type Construct, type Declaration, readDeclarations, readItems } from "./syntax.js";

export interface Layer {
  sublayers: Map<string | symbol, Layer>;
  /** A higher rank wins among normal declarations. Known once every sheet is read. */
  rank: number;
}

export interface Rule {
  selectors: readonly Selector[];
  declarations: Declaration[];
  layer: Layer;
  /** It applies only after a click, and then shows its elements. */
  opens: boolean;
}

export interface Keyframes {
  first: Declaration[];
  last: Declaration[];
  all: Declaration[];
}

/** Where a rule stands. */
interface Scope {
  layer: Layer;
  /** Read on first use, because most rules set nothing that matters here. */
  selectors?: () => readonly Selector[];
  prelude?: readonly Part[];
  outer?: Scope;
}

const CONDITIONS: ReadonlyMap<string, (prelude: readonly Part[]) => boolean> = new Map([
  ["media", matchesMedia],
  ["supports", matchesSupports],
  ["container", matchesContainer],
]);

/** What it costs to file one selector of a rule. */
const SELECTOR_STEPS: number = 20;

const newLayer = (): Layer => ({ sublayers: new Map(), rank: 0 });

function findLayer(parent: Layer, name: readonly Part[]): Layer {
  const path = name.filter(({ kind }) => kind === "word").map(({ text }) => text);
  let layer = parent;
  for (const step of path.length > 0 ? path.slice(0, 8) : [Symbol("anonymous")]) {
    const next = layer.sublayers.get(step) ?? newLayer();
    layer.sublayers.set(step, next);
    layer = next;
  }
  return layer;
}

function readKeyframes(body: readonly Part[]): Keyframes {
  const frames = [...readItems(body, false)].flatMap((item) => {
    if (!("prelude" in item)) return [];
    const stops = item.prelude.map((part) => (part.name === "%" ? String(part.number) : wordOf(part)));
    return { stops, declarations: readDeclarations(item.body ?? []).filter(isRelevant) };
  });
  const at = (...names: string[]): Declaration[] =>
    frames.filter(({ stops }) => names.some((name) => stops.includes(name))).flatMap((frame) => frame.declarations);
  return { first: at("from", "0"), last: at("to", "100"), all: frames.flatMap((frame) => frame.declarations) };
}

function showsAfterClick(prelude: readonly Part[], declarations: readonly Declaration[]): boolean {
  return (
    prelude.some((part, index) => AFTER_A_CLICK.has(wordOf(part)) && isSymbol(prelude[index - 1], ":")) &&
    declarations.some(
      ({ property, value }) =>
        /^(?:display|visibility|opacity|(?:max-)?height)$/.test(property) &&
        !/^(?:none|hidden|0)/.test(serialize(value)),
    )
  );
}

const UNDERLAY: Declaration[] = readDeclarations(parseParts("background-image:url(underlay)!important"));

/** A `::before` that is painted over the whole of an element acts as its background. Gives that element's selector. */
function ownerOfUnderlay(prelude: readonly Part[], declarations: readonly Declaration[]): readonly Part[] | undefined {
  const at = prelude.findLastIndex(({ kind }) => kind !== "space");
  if (!/^(?:before|after)$/.test(wordOf(prelude[at])) || !isSymbol(prelude[at - 1], ":")) return undefined;
  const css = declarations.map(({ property, value }) => `${property}:${serialize(value)};`).join("");
  const signs = [/position:absolute/, /background/, /inset:0|height:100%|top:0;.*bottom:0/];
  return signs.every((sign) => sign.test(css.slice(0, 2_000)))
    ? prelude.slice(0, isSymbol(prelude[at - 2], ":") ? at - 2 : at - 1)
    : undefined;
}

/** The rules of a page's style sheets that apply on a screen, in source order. */
export class Sheets {
  readonly rules: Rule[] = [];
  readonly keyframes: Map<string, Keyframes> = new Map();
  /** From `@property`. */
  readonly initialValues: Declaration[] = [];
  private readonly unlayered: Layer = newLayer();
  private readonly context: SelectorContext;

  constructor(sheets: Iterable<readonly Part[]>, context: SelectorContext) {
    this.context = context;
    for (const sheet of sheets) this.readBody(sheet, { layer: this.unlayered });
    let rank = 0;
    const number = (layer: Layer): void => {
      layer.sublayers.forEach(number);
      layer.rank = rank++;
    };
    number(this.unlayered);
  }

  private readBody(body: readonly Part[], scope: Scope): void {
    let declarations: Declaration[] = [];
    for (const item of readItems(body, scope.selectors !== undefined)) {
      if ("property" in item) {
        if (isRelevant(item)) declarations.push(item);
        continue;
      }
      this.addRule(declarations, scope);
      declarations = [];
      if (item.prelude[0]?.kind === "at") this.readAtRule(item, scope);
      else this.readBody(item.body ?? [], this.within(item.prelude, scope));
    }
    this.addRule(declarations, scope);
  }

  private within(prelude: readonly Part[], outer: Scope): Scope {
    let read: readonly Selector[] | undefined;
    const selectors = (): readonly Selector[] => {
      read ??= readRuleSelectors(prelude, { ...this.context, parent: outer.selectors?.() }) ?? [];
      return read;
    };
    return { layer: outer.layer, selectors, prelude, outer };
  }

  private addRule(declarations: Declaration[], { layer, selectors, prelude = [], outer }: Scope): void {
    if (declarations.length === 0 || !selectors) return;
    this.context.steps.spend(countParts(prelude) + selectors().length * SELECTOR_STEPS);
    this.rules.push({ selectors: selectors(), declarations, layer, opens: false });
    const read = (list: readonly Part[], isAfterClick: boolean): Selector[] =>
      readRuleSelectors(list, { ...this.context, parent: outer?.selectors?.(), isAfterClick }) ?? [];
    if (showsAfterClick(prelude, declarations)) {
      this.rules.push({ selectors: read(prelude, true), declarations: [], layer, opens: true });
    }
    const owner = ownerOfUnderlay(prelude, declarations);
    if (owner) this.rules.push({ selectors: read(owner, false), declarations: UNDERLAY, layer, opens: false });
  }

  private readAtRule({ prelude: [keyword, ...rest], body }: Construct, scope: Scope): void {
    const name = keyword?.name.replace("-webkit-", "") ?? "";
    const [subject] = withoutSpace(rest);
    if (name === "layer") {
      const [layer = scope.layer] = splitAt(rest, ",").map((path) => findLayer(scope.layer, path));
      this.readBody(body ?? [], { ...scope, layer });
    } else if (!body) {
      // `@import` names an external sheet.
    } else if (CONDITIONS.get(name)?.(rest)) {
      this.readBody(body, scope);
    } else if (name === "scope") {
      this.readBody(body, isBlock(subject, "(") ? this.within(subject.children, scope) : scope);
    } else if (name === "keyframes" && subject) {
      this.keyframes.set(subject.text, readKeyframes(body));
    } else if (name === "property" && subject) {
      const initial = readDeclarations(body).findLast(({ property }) => property === "initial-value");
      if (initial) this.initialValues.push({ ...initial, property: subject.text });
    }
  }
}
