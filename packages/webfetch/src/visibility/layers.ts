import { toPixels, VIEWPORT } from "../css/numbers.js";
import type { Style } from "../css/styles.js";
import type { Size, Values } from "../css/values.js";
import { childElements, type Element, words } from "../html/tree.js";
import { isOutOfFlow } from "./geometry.js";
import { hasBackground } from "./ink.js";

export interface Styled {
  element: Element;
  style: Style;
}

const PICTURES: ReadonlySet<string> = words("img picture video canvas svg");
const SHAPES: ReadonlySet<string> = words("rect circle ellipse path polygon image use");
/** Anything smaller is an icon or a button, and lies behind no sentence. */
const MIN_LAYER_SIZE: number = 100;
/** A layer holds white space at most. */
const MAX_LAYER_TEXT: number = 100;

function isShownLarge({ display, visibility, opacity, width, height }: Values): boolean {
  const isLarge = (size: Size): boolean => size === "auto" || toPixels(size, VIEWPORT.width) >= MIN_LAYER_SIZE;
  return display !== "none" && visibility === "visible" && opacity > 0 && isLarge(width) && isLarge(height);
}

/** A caption that is positioned beside such a picture may lie on it. */
export function isPicture({ element, style: { values } }: Styled): boolean {
  return PICTURES.has(element.tag) && isShownLarge(values);
}

/** Whether it may lie behind all its siblings, as in a banner or a chart. */
export function isUnderlay({ element, style: { values } }: Styled): boolean {
  if (element.isSvg && SHAPES.has(element.tag)) return values.display !== "none";
  if (!isOutOfFlow(values) || element.size > MAX_LAYER_TEXT || !isShownLarge(values)) return false;
  if (PICTURES.has(element.tag)) return true;
  const hasHeight = values.height !== "auto" || (values.top !== "auto" && values.bottom !== "auto");
  return hasHeight && (hasBackground(values) || childElements(element).some(({ tag }) => PICTURES.has(tag)));
}
