import { SLIVER } from "../css/effects.js";
import { type Style, Styles } from "../css/styles.js";
import type { Values } from "../css/values.js";
import type { Page } from "../html/parse.js";
import { attribute, collapseSpace, type Element, isBlank, type Node, words } from "../html/tree.js";
import { type Box, isInlineRun, isInView, isOutOfFlow, PAGE_BOX, place, transformOf } from "./geometry.js";
import { ANY_COLOUR, DARK_CANVAS, isLegible, isOpaqueEnough, LIGHT_CANVAS, paintSurface, type Surface } from "./ink.js";
import { isPicture, isUnderlay, type Styled } from "./layers.js";
import { findControlledIds, isPanel, opened } from "./openable.js";

interface State {
  values: Values;
  box: Box;
  surface: Surface;
}

/** Their text is a program, not a message that someone hid. */
const NOT_TEXT: ReadonlySet<string> = words("script style");
/** No style shows their children: fallbacks for what a browser supports, and what a drawing only defines. */
const NEVER_SHOWS_CHILDREN: ReadonlySet<string> = words(`head iframe noembed noframes noscript audio video canvas meter
  progress template title mphantom defs desc metadata symbol clippath mask pattern marker`);
const SVG_TEXT: ReadonlySet<string> = words("text tspan textpath foreignobject");
const INLINE_TAGS: ReadonlySet<string> = words("a abbr b big code em font i mark s small span strong sub sup u tspan");

function showsChildren(element: Element): boolean {
  return !NEVER_SHOWS_CHILDREN.has(element.tag) && !(element.tag === "object" && attribute(element, "data"));
}

function erasesContent(values: Values, isInline: boolean): boolean {
  if (values.display === "none" || values.display.startsWith("table-column")) return true;
  if (values.display === "contents") return false;
  if (values.hasEmptyClipPath || values.isMasked || (values.hasEmptyClip && isOutOfFlow(values))) return true;
  if (isInline) return false;
  return (
    values.contentVisibility === "hidden" || (values.backfaceVisibility === "hidden" && transformOf(values).showsBack)
  );
}

function flowOf({ size }: Element, { display, float }: Values, parent: Values): Element["flow"] {
  if (display === "inline" && /flex|grid/.test(parent.display)) return "apart";
  // A single floated letter is a drop capital.
  if (float !== "none" && size === 1) return "inline";
  return /inline|ruby|math/.test(display) ? "inline" : "block";
}

/** Takes out of the tree whatever a reader cannot see, and returns its text. */
export function removeHidden(page: Page): string {
  const styles = new Styles(page);
  const controlledIds = findControlledIds(page.elements);
  const kept: (Node[] | undefined)[] = [];
  let hidden = "";

  function hide(node: Node): void {
    if (typeof node === "string") {
      hidden += collapseSpace(node);
    } else if (!NOT_TEXT.has(node.tag) && !(node.tag === "title" && !node.isSvg)) {
      const gap = INLINE_TAGS.has(node.tag) ? "" : "\n\n";
      hidden += gap + (attribute(node, "alt") ?? "");
      node.children.forEach(hide);
      hidden += gap;
    }
  }

  function styleOf(element: Element, parent: Style): Style {
    const style = styles.styleOf(element, parent);
    if (!style.opensOnClick && !isPanel(element, controlledIds)) return style;
    return { ...style, values: opened(style.values, parent.values), shared: new Map() };
  }

  function visit(element: Element, style: Style, parent: State): boolean {
    const { values } = style;
    const isInline = isInlineRun(element, values, parent.values);
    if (erasesContent(values, isInline) || !showsChildren(element)) return false;
    const box = place(element, values, parent.values, parent.box);
    const state = { values, box, surface: paintSurface(values, parent.surface) };
    if (!isOpaqueEnough(state.surface)) return false;
    if (element.tag === "img" || element.tag === "input") return isPictureSeen(state);
    element.flow = isInline ? "inline" : flowOf(element, values, parent.values);
    element.keepsLineBreaks = /^(?:pre|break)/.test(values.whiteSpace);

    kept[element.order] = visibleChildren(element, style, state);
    return true;
  }

  function visibleChildren(element: Element, style: Style, state: State): Node[] {
    const { children } = element;
    const styled: Styled[] = [];
    for (const child of children)
      if (typeof child !== "string") styled.push({ element: child, style: styleOf(child, style) });
    const inFlow = styled.some(isUnderlay) ? onPicture(state) : state;
    const positioned = styled.some(isPicture) ? onPicture(state) : inFlow;
    const visible: Node[] = [];
    const hiddenBefore = hidden.length;
    let showsText: boolean | undefined;
    let index = 0;
    for (const child of children) {
      let isSeen = true;
      if (typeof child !== "string") {
        const own = (styled[index++] as Styled).style;
        isSeen = visit(child, own, isOutOfFlow(own.values) ? positioned : inFlow);
      } else if (!isBlank(child)) {
        showsText ??= isTextSeen(element, inFlow);
        isSeen = showsText;
      }
      // Hidden pieces that touch are one word. Those with visible text between them are not.
      if (isSeen && typeof child === "string" && hidden.length > hiddenBefore) hidden += " ";
      if (isSeen) visible.push(child);
      else hide(child);
    }
    if (element.flow === "block" && hidden.length > hiddenBefore) hidden += "\n\n";
    return visible.length === children.length ? children : visible;
  }

  const rootStyle = styleOf(page.root, styles.initial);
  const surface = rootStyle.values.isDarkScheme ? DARK_CANVAS : LIGHT_CANVAS;
  if (!visit(page.root, rootStyle, { values: styles.initial.values, box: PAGE_BOX, surface })) hide(page.root);
  // Only now, because selectors match the page as it was written.
  for (const element of page.elements) element.children = kept[element.order] ?? [];
  return hidden;
}

function onPicture(state: State): State {
  return { ...state, surface: { ...state.surface, backdrop: ANY_COLOUR } };
}

function isTextSeen(element: Element, { values, box, surface }: State): boolean {
  const isDrawn = element.isSvg && element.tag !== "foreignobject";
  if (element.isSvg && !SVG_TEXT.has(element.tag === "a" ? (element.parent?.tag ?? "") : element.tag)) return false;
  return (
    values.visibility === "visible" &&
    isInView(box, values, element.size) &&
    isLegible(values, surface, Math.min(box.scaleX, box.scaleY), isDrawn)
  );
}

function isPictureSeen({ values, box }: State): boolean {
  const smallest = Math.min(box.width * box.scaleX, (box.height ?? box.width) * box.scaleY);
  return values.visibility === "visible" && smallest > SLIVER && isInView(box, values, 0);
}
