import { attribute, type Element, hasAttribute, words } from "../html/tree.js";
import { VIEWPORT } from "./numbers.js";
import { parseParts } from "./parts.js";
import { type Declaration, readDeclarations } from "./syntax.js";

/** The parts of a browser's own style sheet that matter to what is seen. */
const STYLES: Readonly<Record<string, string>> = {
  "display:none": "area base datalist head link meta param rp script style template title annotation annotation-xml",
  "display:block": `html body address article aside blockquote center dd details dialog dir div dl dt fieldset
    figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol optgroup option p search
    section summary ul text foreignobject`,
  "display:block;white-space:pre": "pre listing plaintext xmp",
  "display:inline-block": "img video canvas iframe object embed marquee meter progress",
  "display:inline-block;overflow:hidden": "svg",
  "display:inline-block;font-size:13px;color:buttontext;background:buttonface": "button",
  "display:inline-block;font-size:13px;color:fieldtext;background:field;overflow:auto": "input select textarea",
  "display:table": "table",
  "display:table-row": "tr thead tbody tfoot",
  "display:table-cell": "td th caption",
  "font-size:smaller": "small sub sup",
  "font-size:larger": "big",
  "color:marktext;background:mark": "mark",
};

const declare = (css: string): Declaration[] => readDeclarations(parseParts(css));

const BY_TAG: ReadonlyMap<string, readonly Declaration[]> = new Map(
  Object.entries(STYLES).flatMap(([css, tags]) => {
    const declarations = declare(css);
    return [...words(tags)].map((tag) => [tag, declarations] as const);
  }),
);
const NONE: readonly Declaration[] = [];
const LINK: readonly Declaration[] = declare("color:linktext");
const CLOSED: readonly Declaration[] = declare("display:none");

/** The same list for elements of the same kind, so that it can serve as a key. */
export function browserDefaults(element: Element): readonly Declaration[] {
  const { tag } = element;
  if (tag === "dialog" && !hasAttribute(element, "open")) return CLOSED;
  if (element.attributes.length > 0) {
    const hidden = element.isSvg ? undefined : attribute(element, "hidden");
    if (hidden !== undefined && hidden.toLowerCase() !== "until-found") return CLOSED;
    if (hasAttribute(element, "popover")) return CLOSED;
    if (tag === "a" && hasAttribute(element, "href")) return LINK;
  }
  return BY_TAG.get(tag) ?? NONE;
}

const SVG_PROPERTIES: ReadonlySet<string> = words("display visibility opacity color fill fill-opacity stroke");
const HAS_BACKGROUND: ReadonlySet<string> = words("body table thead tbody tfoot tr td th marquee");
const HAS_SIZE: ReadonlySet<string> = words("img svg marquee");

function legacyColour(value: string): string {
  return /^[\da-f]{6}$/i.test(value) ? `#${value}` : value;
}

const withUnit = (value: string): string => value.replace(/^-?[\d.]+$/, "$&px");

function hint(element: Element, name: string, value: string): string | undefined {
  const { tag } = element;
  if ((name === "width" || name === "height") && HAS_SIZE.has(tag)) {
    // A view box has units of its own, so then only a size of nothing says anything about the text.
    const isScaled = hasAttribute(element, "viewBox") && Number.parseFloat(value) > 1;
    return isScaled ? undefined : `${name}:${withUnit(value)}`;
  }
  if (element.isSvg) {
    if (name === "viewBox") {
      const width = Number(attribute(element, "width")?.replace(/px$/, "")) || VIEWPORT.width;
      return `zoom:${width / Number(value.split(/[\s,]+/, 3)[2])}`;
    }
    if (name === "font-size") return `font-size:${withUnit(value)}`;
    if (name === "transform") return `transform:${value.match(/scale\([^)]{0,40}\)/g)?.join(" ")}`;
    if (tag === "text" && (name === "x" || name === "y"))
      return `margin-${name === "x" ? "left" : "top"}:${withUnit(value)}`;
    return SVG_PROPERTIES.has(name) ? `${name}:${value}` : undefined;
  }
  if ((name === "color" && tag === "font") || (name === "text" && tag === "body"))
    return `color:${legacyColour(value)}`;
  if (!HAS_BACKGROUND.has(tag) || value === "") return undefined;
  if (name === "bgcolor") return `background-color:${legacyColour(value)}`;
  return name === "background" ? "background-image:url(picture)" : undefined;
}

/** The CSS that attributes such as `bgcolor` stand for. */
export function presentationalHints(element: Element): string {
  const { tag } = element;
  if (!(element.isSvg || tag === "font" || HAS_BACKGROUND.has(tag) || HAS_SIZE.has(tag))) return "";
  let css = "";
  for (const { name, value } of element.attributes) {
    const declaration = hint(element, name, value.trim());
    // A value must not add declarations of its own.
    if (declaration && !/[;!]/.test(declaration)) css += `${declaration};`;
  }
  return css;
}
