import { attribute, type Element, isBlank, words } from "../html/tree.js";

/** Amounts of visible text within an element, in letters. */
export interface Measure {
  text: number;
  linked: number;
  /** Links that leave the page. */
  exits: number;
  /** Unlinked text that belongs to the enclosing block. */
  loose: number;
  /** Text in paragraphs, outside links and teasers. */
  prose: number;
  /** Text in teasers: short items under a headline that leads to another page. */
  teased: number;
  /** Short runs of text with a currency sign. */
  prices: number;
  headings: number;
  linkedHeadings: number;
}

/** Shorter blocks are labels, dates and buttons. */
const MIN_PROSE: number = 40;
const MAX_TEASER: number = 600;
const MIN_HEADLINE: number = 20;
const MAX_PRICE: number = 20;
const CURRENCY: RegExp = /\d\s?[$£€¥₹₩₽円元]|[$£€¥₹₩￥]\s?\d/;
const HEADINGS: ReadonlySet<string> = words("h1 h2 h3 h4 h5 h6");
/** One ideograph or syllable says about as much as this many letters. */
const WIDE_LETTER: number = 2.5;

const empty = (): Measure => ({
  text: 0,
  linked: 0,
  exits: 0,
  loose: 0,
  prose: 0,
  teased: 0,
  prices: 0,
  headings: 0,
  linkedHeadings: 0,
});
const NOTHING: Readonly<Measure> = empty();

function letters(text: string): number {
  let count = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > 32) count += code >= 0x3000 ? WIDE_LETTER : 1;
  }
  return count;
}

export const isHeading = ({ tag }: Element): boolean => HEADINGS.has(tag);

export type Measures = (element: Element) => Readonly<Measure>;

/** A long link on a line of its own is a headline, whatever its tag. */
function startsWithHeadline({ children }: Element, measures: Measures): boolean {
  const [first, second] = children.filter((child) =>
    typeof child === "string" ? !isBlank(child) : measures(child).text,
  );
  if (typeof first !== "object" || typeof second !== "object" || second.flow !== "block") return false;
  const { text, linked, exits } = measures(first);
  return text === linked && text >= MIN_HEADLINE && exits > 0;
}

function addTo(total: Measure, part: Measure): void {
  total.text += part.text;
  total.linked += part.linked;
  total.exits += part.exits;
  total.loose += part.loose;
  total.prose += part.prose;
  total.teased += part.teased;
  total.prices += part.prices;
  total.headings += part.headings;
  total.linkedHeadings += part.linkedHeadings;
}

function closeBlock(element: Element, own: Measure, isInLink: boolean, measures: Measures): void {
  if (isHeading(element)) {
    own.headings++;
    if (element.tag !== "h1" && own.linked > 0.8 * own.text && (isInLink || own.exits > 0)) own.linkedHeadings++;
  } else if (own.loose >= MIN_PROSE) {
    own.prose += own.loose;
  }
  own.loose = 0;
  if (own.text > MAX_TEASER || own.linked === 0) return;
  if (own.headings === 0 ? startsWithHeadline(element, measures) : own.headings === 1 && own.linkedHeadings === 1) {
    own.teased = own.text;
    own.prose = 0;
  }
}

/** `known` spares the walk through an element whose measure it gives. */
function measure(root: Element, known: (element: Element) => Measure | undefined, fallback: Measures): Measures {
  const found = new Array<Measure | undefined>(root.lastOrder + 1);
  const measures: Measures = (element) => found[element.order] ?? fallback(element);

  function visit(element: Element, isInLink: boolean): Measure {
    const href = element.tag === "a" ? attribute(element, "href") : undefined;
    const isLinked = isInLink || href !== undefined;
    const own = empty();
    if (href !== undefined && !href.startsWith("#")) own.exits++;
    for (const child of element.children) {
      if (typeof child !== "string") {
        const inner = known(child) ?? visit(child, isLinked);
        found[child.order] = inner;
        addTo(own, inner);
        continue;
      }
      const count = letters(child);
      own.text += count;
      if (count > 1 && count < MAX_PRICE && CURRENCY.test(child)) own.prices++;
      if (isLinked) own.linked += count;
      else own.loose += count;
    }
    if (element.flow === "block") closeBlock(element, own, isInLink, measures);
    return own;
  }

  found[root.order] = visit(root, false);
  return measures;
}

export function measureTree(root: Element): Measures {
  return measure(
    root,
    () => undefined,
    () => NOTHING,
  );
}

/** Measures again only what holds a skipped element. */
export function measureWithout(root: Element, skipped: ReadonlySet<Element>, whole: Measures): Measures {
  const changed = new Set<Element>();
  for (const { parent } of skipped) {
    for (let outer = parent; outer && !changed.has(outer); outer = outer.parent) changed.add(outer);
  }
  return measure(
    root,
    (element) => (skipped.has(element) ? NOTHING : changed.has(element) ? undefined : whole(element)),
    whole,
  );
}

export function linkShare({ linked, text }: Measure): number {
  return text === 0 ? 0 : linked / text;
}
