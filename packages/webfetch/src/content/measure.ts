import { attribute, type Element, isBlank, words } from "../html/tree.js";

/** Amounts of visible text within an element, in letters. */
export interface Measure {
  text: number;
  linked: number;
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

const empty = (): Measure => ({ text: 0, linked: 0, prose: 0, teased: 0, prices: 0, headings: 0, linkedHeadings: 0 });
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

export function measureTree(root: Element, skipped: ReadonlySet<Element> = new Set()): Measures {
  const measures: (Measure | undefined)[] = new Array(root.lastOrder + 1);

  /** A long link on a line of its own is a headline, whatever its tag. */
  function startsWithHeadline({ children }: Element): boolean {
    const [first, second] = children.filter((child) => (typeof child === "string" ? !isBlank(child) : measures[child.order]?.text));
    if (typeof first !== "object" || typeof second !== "object" || second.flow !== "block") return false;
    const { text, linked } = measures[first.order] as Measure;
    return text === linked && text >= MIN_HEADLINE && linksAway(first);
  }

  /** Returns the unlinked text that belongs to the enclosing block. */
  function visit(element: Element, isInLink: boolean): number {
    const isLinked = isInLink || (element.tag === "a" && attribute(element, "href") !== undefined);
    const own = empty();
    let loose = 0;
    for (const child of element.children) {
      if (typeof child === "string") {
        const count = letters(child);
        own.text += count;
        if (count > 0 && count < MAX_PRICE && CURRENCY.test(child)) own.prices++;
        if (isLinked) own.linked += count;
        else loose += count;
      } else if (!skipped.has(child)) {
        loose += visit(child, isLinked);
        const inner = measures[child.order] as Measure;
        own.text += inner.text;
        own.linked += inner.linked;
        own.prose += inner.prose;
        own.teased += inner.teased;
        own.prices += inner.prices;
        own.headings += inner.headings;
        own.linkedHeadings += inner.linkedHeadings;
      }
    }
    measures[element.order] = own;
    if (element.flow !== "block") return loose;
    if (isHeading(element)) {
      own.headings++;
      if (element.tag !== "h1" && own.linked > 0.8 * own.text && (isInLink || linksAway(element))) own.linkedHeadings++;
    } else if (loose >= MIN_PROSE) {
      own.prose += loose;
    }
    if (own.text <= MAX_TEASER && (own.headings === 0 ? startsWithHeadline(element) : own.headings === 1 && own.linkedHeadings === 1)) {
      Object.assign(own, { teased: own.text, prose: 0 });
    }
    return 0;
  }

  visit(root, false);
  return (element) => measures[element.order] ?? NOTHING;
}

function linksAway(element: Element): boolean {
  if (element.tag === "a") return !(attribute(element, "href") ?? "#").startsWith("#");
  return element.children.some((child) => typeof child !== "string" && linksAway(child));
}

export function linkShare({ linked, text }: Measure): number {
  return text === 0 ? 0 : linked / text;
}
