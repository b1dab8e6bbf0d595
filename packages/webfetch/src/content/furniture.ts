import { attribute, childElements, type Element, textOf, words } from "../html/tree.js";
import { isHeading, linkShare, type Measure } from "./measure.js";

/** What a site puts around its content. Readers' comments are that only under an article. */
export type Furniture = "declared" | "named" | "comments";

const ROLES: ReadonlySet<string> = words("navigation banner contentinfo complementary search menu menubar toolbar");
/** Words of a class or id that say what an element is. */
const NAMES: ReadonlySet<string> = words(`nav navbar navigation navbox sidenav topnav subnav breadcrumb breadcrumbs
  sidebar masthead footer cookie cookies consent gdpr newsletter subscribe subscription signup paywall advert
  advertisement ad ads adsbygoogle sponsor sponsored promo outbrain taboola sharedaddy sharing related recommended
  recommendations recirculation trending editsection noprint catlinks printfooter skip skiplink`);
/** These also name content, such as a restaurant's menu, so they count only on what is short or mostly links. */
const WEAK_NAMES: ReadonlySet<string> = words(`menu header topbar toolbar toc share social tags tagcloud widget popular
  pagination pager rail aside banner login search languages lang`);
const COMMENT_NAMES: ReadonlySet<string> = words("comment comments commentlist disqus respond responses");
/** `has-sidebar` and `tag-cookies` describe an element; they do not name it. */
const DESCRIPTION: RegExp = /^(?:has|with|without|no|is|tag|category|topic|format|type|show|hide|js)[-_]|[:[]|--/;
/** Running text, where `comment` is a colour of code and `related` a turn of phrase. */
const NEVER_NAMED: ReadonlySet<string> = words("html body main p pre code table td th tr tbody dd dt blockquote");
const MAX_HEADING_SIZE: number = 300;
const MAX_LABEL: number = 40;

export function isMain(element: Element): boolean {
  return element.tag === "main" || attribute(element, "role") === "main";
}

export function isArticle(element: Element): boolean {
  return element.tag === "article" || attribute(element, "role") === "article";
}

const wordsIn = (name: string): string[] =>
  name
    .replace(/([a-z])([A-Z])/g, "$1-$2")
    .toLowerCase()
    .replace(/(side|widget)[-_](?:bar|area)/, "sidebar")
    .match(/[a-z]+/g) ?? [];

/** Manuals make a section's id out of its heading, so "Cookies" gives `id="cookies"`. */
function isSlug(id: string, element: Element, measure: Measure): boolean {
  if (linkShare(measure) > 0.3) return false;
  const heading = childElements(element).slice(0, 3).find(isHeading);
  return (
    heading !== undefined && heading.size < MAX_HEADING_SIZE && wordsIn(textOf(heading)).join() === wordsIn(id).join()
  );
}

export function namesOf(element: Element): string[] {
  return element.classes.flatMap((name) => (DESCRIPTION.test(name) ? [] : wordsIn(name)));
}

function byName(element: Element, measure: Measure): Furniture | undefined {
  const id = attribute(element, "id");
  if ((id === undefined && element.classes.length === 0) || NEVER_NAMED.has(element.tag) || isHeading(element))
    return undefined;
  const isLinks = linkShare(measure) > 0.5;
  if (measure.text === 0 || (element.flow === "inline" && (!isLinks || element.tag === "a"))) return undefined;
  const idWords = id === undefined ? [] : wordsIn(id);
  const names = [...namesOf(element), ...idWords];
  const isListed = (name: string): boolean => NAMES.has(name) || WEAK_NAMES.has(name) || COMMENT_NAMES.has(name);
  if (!names.some(isListed)) return undefined;
  const telling = id !== undefined && isSlug(id, element, measure) ? namesOf(element) : names;
  if (element.flow === "inline") return telling.some((name) => NAMES.has(name)) ? "named" : undefined;
  if (telling.some((name) => NAMES.has(name))) return "named";
  if (telling.some((name) => COMMENT_NAMES.has(name))) return "comments";
  // The header of a card or a post holds its headline or its author.
  const weak = telling.filter((name) => WEAK_NAMES.has(name) && (name !== "header" || measure.text > 2 * MAX_LABEL));
  if (weak.length === 0 || measure.teased > 0) return undefined;
  return isLinks ||
    (measure.text < MAX_LABEL && measure.headings === 0 && weak.some((name) => name === "share" || name === "social"))
    ? "named"
    : undefined;
}

export function classify(element: Element, measure: Measure, isInContent: boolean): Furniture | undefined {
  const { tag } = element;
  if (tag === "nav" || tag === "search" || ROLES.has(attribute(element, "role") ?? "")) return "declared";
  // Within an article these hold its headline, its notes and its sources.
  if (tag === "header" && !isInContent) return "declared";
  if (tag === "aside" || tag === "footer") {
    if (!isInContent || linkShare(measure) > 0.4 || measure.teased > 0) return "declared";
  }
  return byName(element, measure);
}
