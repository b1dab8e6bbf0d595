import { attribute, childElements, closest, contains, type Element, textOf, words } from "../html/tree.js";
import { classify, isArticle, isMain, namesOf } from "./furniture.js";
import { linkShare, type Measure, type Measures, measureTree, measureWithout } from "./measure.js";

export interface Selection {
  roots: Element[];
  skipped: ReadonlySet<Element>;
}

/** With less prose than this, a page is an index, a listing or a thread, and all but its furniture stays. */
const MIN_ARTICLE: number = 200;
const MIN_MARKED_ARTICLE: number = 150;
/** An unmarked page with this many prices, or this many times more text in teasers and links, is a listing. */
const MIN_PRICES: number = 4;
const LISTING_RATIO: number = 5;
/** The share of the prose that the article's body holds, and that the result holds at least. */
const BODY_SHARE: number = 0.7;
const KEPT_SHARE: number = 0.9;
/** An `article` with the page's headline needs less to be believed. */
const TITLED_SHARE: number = 0.2;
/** Parts of running text, into which the search for a container does not go. */
const TEXT_PARTS: ReadonlySet<string> = words("p pre ul ol dl blockquote figure details");
const MAX_HEADLINES: number = 8;
const MAX_SMALL_PRINT: number = 300;
const COPYRIGHT: RegExp = /©|\bCopyright\b|rights reserved/;
const GRID_NAME: RegExp = /^(?:row|col|container|wrap|grid|inner|flex)/;
const THREAD_NAMES: ReadonlySet<string> = words("forum thread discussion issue question");

function findAll(root: Element, test: (element: Element) => boolean, skipped?: ReadonlySet<Element>): Element[] {
  const found: Element[] = [];
  const visit = (element: Element): void => {
    if (skipped?.has(element)) return;
    if (test(element)) found.push(element);
    else for (const child of element.children) if (typeof child !== "string") visit(child);
  };
  visit(root);
  return found;
}

function largest(elements: readonly Element[], sizeOf: (element: Element) => number): Element | undefined {
  return elements.reduce<Element | undefined>(
    (best, other) => (best && sizeOf(best) >= sizeOf(other) ? best : other),
    undefined,
  );
}

function findFurniture(
  scope: Element,
  measures: Measures,
  headline: Element | undefined,
): Record<"furniture" | "comments", Set<Element>> {
  const furniture = new Set<Element>();
  const comments = new Set<Element>();
  const total = measures(scope);
  function visit(parent: Element, isInContent: boolean, isInComments: boolean): void {
    for (const element of childElements(parent)) {
      const own = measures(element);
      const kind = classify(element, own, isInContent);
      const holdsHeadline = headline !== undefined && contains(element, headline);
      // A wrapper may be named after the sidebar that it makes room for.
      const holdsPage = own.prose > total.prose / 2 && own.text > total.text / (kind === "declared" ? 1.25 : 2.5);
      if (kind === "comments" && !holdsHeadline) {
        if (!isInComments) comments.add(element);
        visit(element, true, true);
      } else if (kind && !holdsPage && !(holdsHeadline && (kind === "named" || own.prose > 0))) {
        furniture.add(element);
      } else if (element.tag !== "pre" && element.tag !== "code") {
        visit(
          element,
          isInContent || isArticle(element) || element.tag === "section" || element.tag === "blockquote",
          isInComments,
        );
      }
    }
  }
  visit(scope, isMain(scope), false);
  return { furniture, comments };
}

/** Posts, sections and rows repeat. However long one of them is, the others belong with it. */
function hasTwin(element: Element, measures: Measures): boolean {
  const { tag, classes, parent } = element;
  if (!parent || (classes.length === 0 && /^(?:div|td|tr|table)$/.test(tag)) || GRID_NAME.test(classes[0] ?? ""))
    return false;
  return childElements(parent).some((other) => {
    const { text, teased } = measures(other);
    return (
      other !== element &&
      other.tag === tag &&
      other.classes[0] === classes[0] &&
      teased < text / 2 &&
      linkShare(measures(other)) < 0.5
    );
  });
}

/** The innermost container with this share of the prose. */
function narrow(start: Element, share: number, measures: Measures): Element {
  const wanted = measures(start).prose * share;
  let element = start;
  for (;;) {
    const child = childElements(element).find((candidate) => measures(candidate).prose >= wanted);
    if (!child || TEXT_PARTS.has(child.tag) || isDataTable(child) || hasTwin(child, measures)) return element;
    element = child;
  }
}

function isDataTable(element: Element): boolean {
  const cells = element.tag === "table" ? childElements(element).flatMap(childElements).flatMap(childElements) : [];
  return cells.some(({ tag }) => tag === "th");
}

function isThread(start: Element): boolean {
  const saysSo = (element: Element): boolean =>
    /DiscussionForumPosting|QAPage/.test(attribute(element, "itemtype") ?? "") ||
    namesOf(element).some((name) => THREAD_NAMES.has(name));
  return closest(start, saysSo) !== undefined;
}

function leadsHome(heading: Element): boolean {
  const isLink = ({ tag }: Element): boolean => tag === "a";
  const link = closest(heading, isLink) ?? findAll(heading, isLink)[0];
  return (
    link !== undefined && /^(?:(?:https?:)?\/\/[^/]+\/?|\.?\/(?:index\.\w+)?)$/.test(attribute(link, "href") ?? "")
  );
}

/** On a page without an `h1`, the heading just above the text is the headline. */
function withHeading(start: Element, measures: Measures): Element {
  const headed = closest(start, ({ previous }) => previous !== undefined && measures(previous).headings > 0);
  const isNear = headed?.parent && measures(headed.parent).text - measures(start).text < MAX_SMALL_PRINT;
  return (isNear && headed.parent) || start;
}

function isListing({ prose, text, teased, prices }: Measure): boolean {
  return prose < MIN_ARTICLE || prices >= MIN_PRICES || Math.max(teased, text / 2) > prose * LISTING_RATIO;
}

/** Beside the article's body, what leads elsewhere goes. What lies between the headline and the body stays. */
function trimAround(
  body: Element,
  root: Element,
  headline: Element | undefined,
  measures: Measures,
  skipped: Set<Element>,
): void {
  for (let inner = body; inner !== root && inner.parent; inner = inner.parent) {
    for (const other of childElements(inner.parent)) {
      if (other === inner || other.flow === "inline") continue;
      const own = measures(other);
      if (headline && other.lastOrder >= headline.order && other.order < body.order) continue;
      const isBeforeHeadline = headline !== undefined && other.order < headline.order;
      const leadsElsewhere = own.teased > own.text / 2 || (linkShare(own) > 0.5 && own.prose < own.text / 4);
      const isSmallPrint = own.text < MAX_SMALL_PRINT && own.text > 0 && COPYRIGHT.test(textOf(other));
      if (leadsElsewhere || isSmallPrint || (isBeforeHeadline && own.prose === 0)) skipped.add(other);
    }
  }
}

/** Chooses what a reader came for, out of a tree that holds only what is visible. */
export function selectMainContent(page: Element): Selection {
  const whole = measureTree(page);
  const main = largest(findAll(page, isMain), (element) => whole(element).text);
  const scope = main && whole(main).text > 0 && whole(main).prose >= whole(page).prose / 10 ? main : page;
  // A site's name is often an `h1` too, and then a link to its front page.
  const headlines = findAll(scope, ({ tag }) => tag === "h1")
    .filter((element) => whole(element).text > 0)
    .slice(0, MAX_HEADLINES);
  const headline =
    headlines.find((element) => closest(element, isArticle)) ?? headlines.find((element) => !leadsHome(element));

  const { furniture, comments } = findFurniture(scope, whole, headline);
  const skipped = new Set([...furniture, ...comments]);
  const measures = measureWithout(scope, skipped, whole);
  const withHeadline = (root: Element, left: ReadonlySet<Element>): Selection => {
    const isShown = !headline || (contains(root, headline) && !closest(headline, (element) => left.has(element)));
    return { roots: isShown ? [root] : [headline, root], skipped: left };
  };

  const articles = findAll(scope, isArticle, skipped).filter(
    (element) => measures(element).prose > 0 || element.classes.length > 0,
  );
  const titled = closest(headline, isArticle);
  const marked = titled ?? largest(articles, (element) => measures(element).prose);
  const hasPosts = !titled && articles.filter(({ classes }) => classes[0] === marked?.classes[0]).length > 1;
  const isMarked =
    marked !== undefined &&
    measures(marked).prose >=
      Math.max(MIN_MARKED_ARTICLE, measures(scope).prose * (titled ? TITLED_SHARE : BODY_SHARE));
  const start = isMarked ? marked : scope;
  const body = narrow(start, BODY_SHARE, measures);
  if (hasPosts || isThread(body) || (!isMarked && isListing(measures(scope)))) {
    // On a page that is all menu, the menu is the content.
    return withHeadline(
      scope,
      measureWithout(scope, furniture, whole)(scope).text > (headline ? whole(headline).text : 0)
        ? furniture
        : new Set(),
    );
  }

  const kept = isMarked ? marked : narrow(start, KEPT_SHARE, measures);
  const root =
    (headline && headline.order < body.order && closest(kept, (element) => contains(element, headline))) ||
    withHeading(kept, measures);
  trimAround(body, root, headline, measures, skipped);
  return withHeadline(root, skipped);
}
