import type { Page } from "../html/parse.js";
import { attribute, type Element, textOf } from "../html/tree.js";
import { Budget, MAX_CSS_TOKENS, MAX_STYLE_STEPS } from "../limits.js";
import { browserDefaults, presentationalHints } from "./browser-defaults.js";
import { type Computed, compute, computeDefault, type Environment } from "./compute.js";
import { matchesMedia } from "./conditions.js";
import { matches, type Selector } from "./match.js";
import { type Part, parseParts, wordOf } from "./parts.js";
import { isRelevant } from "./properties.js";
import { type Rule, Sheets } from "./sheet.js";
import { type Declaration, readDeclarations } from "./syntax.js";
import { INITIAL } from "./values.js";
import { Variables } from "./variables.js";

export interface Style extends Computed {
  /** A rule shows the element once a box is ticked or a link is followed. */
  opensOnClick: boolean;
  /** The styles of its children. Most elements share theirs with many others. */
  shared: Map<readonly Declaration[], Map<string, Style>>;
}

interface Entry {
  selector: Selector;
  rule: Rule;
  order: number;
}

const ANY: string = "*";
const NONE: readonly never[] = [];
/** What a match costs beyond its tests: sorting it, and naming it in a key. */
const MATCH_STEPS: number = 12;

const byPriority = (a: Entry, b: Entry): number =>
  a.rule.layer.rank - b.rule.layer.rank || a.selector.specificity - b.selector.specificity || a.order - b.order;

const revertsLayer = ({ value }: Declaration): boolean => wordOf(value[0]) === "revert-layer";

/** `revert-layer` takes back what its own layer has said about a property. */
function declarationsIn(entries: readonly Entry[]): Declaration[] {
  const reverted = new Set<string>();
  const kept: Declaration[] = [];
  for (const { rule } of entries.toReversed()) {
    for (const declaration of rule.declarations.toReversed()) {
      const key = reverted.size > 0 || revertsLayer(declaration) ? `${rule.layer.rank} ${declaration.property}` : "";
      if (revertsLayer(declaration)) reverted.add(key);
      else if (!reverted.has(key)) kept.push(declaration);
    }
  }
  return kept.reverse();
}

/** The cascade of one page. */
export class Styles {
  readonly initial: Style;
  private readonly steps: Budget = new Budget(MAX_STYLE_STEPS, "its CSS takes too much work to apply");
  private readonly tokens: Budget = new Budget(MAX_CSS_TOKENS, `it has more than ${MAX_CSS_TOKENS} tokens of CSS`);
  private readonly index: Map<string, Entry[]> = new Map();
  private readonly parsed: Map<string, Declaration[]> = new Map();
  private readonly sheets: Sheets;
  private readonly page: Page;
  private readonly foldCase: (name: string) => string;

  constructor(page: Page) {
    this.page = page;
    this.foldCase = page.isQuirky ? (name) => name.toLowerCase() : (name) => name;
    this.sheets = new Sheets(this.readSheets(), { steps: this.steps, foldCase: this.foldCase });
    if (this.sheets.rules.length > 0) this.indexRules();
    const variables = new Variables(this.sheets.initialValues, undefined, this.steps);
    this.initial = {
      values: INITIAL,
      variables,
      rootFontSize: INITIAL.fontSize,
      opensOnClick: false,
      shared: new Map(),
    };
  }

  styleOf(element: Element, parent: Style): Style {
    const matched = this.index.size > 0 ? this.match(element) : NONE;
    const defaults = browserDefaults(element);
    const hints = presentationalHints(element);
    const inline = attribute(element, "style") ?? "";
    let key = hints || inline ? `${hints.length}:${hints}${inline}|` : "";
    for (const { order } of matched) key += `${order},`;
    let siblings = parent.shared.get(defaults);
    if (!siblings) {
      const plain = computeDefault(defaults, parent, this.environmentOf(element));
      siblings = new Map([["", { ...plain, opensOnClick: false, shared: new Map() }]]);
      parent.shared.set(defaults, siblings);
    }
    const known = siblings.get(key);
    if (known) return known;

    const own = this.declarationsOf(inline);
    // Among important declarations the order of layers is reversed.
    const reversed = matched.toSorted((a, b) => b.rule.layer.rank - a.rule.layer.rank);
    const gather = (entries: readonly Entry[], isImportant: boolean): Declaration[] =>
      [...declarationsIn(entries), ...own].filter((one) => one.isImportant === isImportant);
    const computed = compute(
      {
        defaults: (siblings.get("") as Style).values,
        normal: [...this.declarationsOf(hints), ...gather(matched, false)],
        important: gather(reversed, true),
      },
      parent,
      this.environmentOf(element),
    );
    const style = { ...computed, opensOnClick: matched.some(({ rule }) => rule.opens), shared: new Map() };
    siblings.set(key, style);
    return style;
  }

  private environmentOf({ parent }: Element): Environment {
    return { keyframes: this.sheets.keyframes, isQuirky: this.page.isQuirky, isRoot: !parent, steps: this.steps };
  }

  private *readSheets(): Generator<readonly Part[]> {
    let preferredTitle: string | undefined;
    for (const element of this.page.elements) {
      if (
        element.tag === "meta" &&
        attribute(element, "name") === "color-scheme" &&
        /^(?:only )?dark$/.test(attribute(element, "content") ?? "")
      ) {
        yield parseParts(":where(:root){color-scheme:dark}", this.tokens);
      }
      if (element.tag !== "style" || !/^(?:text\/css)?$/i.test(attribute(element, "type") ?? "")) continue;
      // Sheets with another title than the first are alternatives, which a reader would have to choose.
      const title = attribute(element, "title");
      preferredTitle ||= title;
      if (title && title !== preferredTitle) continue;
      if (!matchesMedia(parseParts(attribute(element, "media") ?? "", this.tokens))) continue;
      yield parseParts(textOf(element), this.tokens);
    }
  }

  private keysOf(element: Element): string[] {
    const keys = [ANY, element.tag];
    for (const name of element.classes) keys.push(`.${this.foldCase(name)}`);
    for (const { name, value } of element.attributes) {
      keys.push(`[${name}`);
      if (name === "id") keys.push(`#${this.foldCase(value)}`);
    }
    return keys;
  }

  /** Files each selector under the rarest name that its subject must have. */
  private indexRules(): void {
    const counts = new Map<string, number>();
    for (const element of this.page.elements) {
      for (const key of this.keysOf(element)) counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    const countOf = (key: string): number => counts.get(key) ?? 0;
    let order = 0;
    for (const rule of this.sheets.rules) {
      for (const selector of rule.selectors) {
        // Most of a site's rules are for its other pages.
        if (!selector.compounds.every(({ keys }) => keys.every(countOf))) continue;
        const keys = selector.compounds.at(-1)?.keys ?? [];
        const key = keys.reduce((rarest, other) => (countOf(other) < countOf(rarest) ? other : rarest), ANY);
        if (!this.index.has(key)) this.index.set(key, []);
        this.index.get(key)?.push({ selector, rule, order: order++ });
      }
    }
  }

  private match(element: Element): Entry[] {
    const matched: Entry[] = [];
    for (const key of this.keysOf(element)) {
      for (const entry of this.index.get(key) ?? NONE)
        if (matches(entry.selector, element, this.steps)) matched.push(entry);
    }
    this.steps.spend(matched.length * MATCH_STEPS);
    return matched.sort(byPriority);
  }

  private declarationsOf(css: string): readonly Declaration[] {
    if (!this.parsed.has(css)) this.parsed.set(css, readDeclarations(parseParts(css, this.tokens)).filter(isRelevant));
    return this.parsed.get(css) ?? NONE;
  }
}
