import { combine, IDENTITY, SLIVER, type Transform } from "../css/effects.js";
import { toPixels, VIEWPORT } from "../css/numbers.js";
import type { Size, Values } from "../css/values.js";
import type { Element } from "../html/tree.js";

/**
 * Where an element's content lies, without layout: `x` and `y` add up the offsets that CSS states. The content before
 * an element can only push it further right and down.
 */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number | undefined;
  /** What lies right of or below these is cut off. */
  clipRight: number;
  clipBottom: number;
  isOffScreen: boolean;
  scaleX: number;
  scaleY: number;
  /** The boxes in which absolute and fixed descendants are placed, if not the window. */
  forAbsolute: Box | undefined;
  forFixed: Box | undefined;
}

/** How far the content before an element may have pushed it, which a negative offset first has to undo. */
const FLOW_SLACK = { x: 400, y: 900 } as const;
/** Nobody scrolls sideways this far in search of text. */
const FAR_RIGHT: number = 4 * VIEWPORT.width;
/** A smaller move does not bring the child of an off-screen element back. */
const NUDGE: number = 100;
const LETTER_WIDTH: number = 0.55;
const LINE_HEIGHT: number = 1.3;

export const PAGE_BOX: Box = {
  x: 0,
  y: 0,
  ...VIEWPORT,
  clipRight: FAR_RIGHT,
  clipBottom: Infinity,
  isOffScreen: false,
  scaleX: 1,
  scaleY: 1,
  forAbsolute: undefined,
  forFixed: undefined,
};
const WINDOW_BOX: Box = { ...PAGE_BOX, clipRight: VIEWPORT.width, clipBottom: VIEWPORT.height };

/** A percentage of an unknown size is as good as `auto`. */
function resolve(size: Size, whole: number | undefined): number | undefined {
  return size === "auto" || (whole === undefined && size.percent !== 0) ? undefined : toPixels(size, whole ?? 0);
}

function constrain(size: Size, min: Size, max: Size, whole: number | undefined): number | undefined {
  const limit = Math.min(resolve(size, whole) ?? Infinity, resolve(max, whole) ?? Infinity);
  // A minimum that cannot be resolved may be anything.
  const floor = min === "auto" ? 0 : (resolve(min, whole) ?? Infinity);
  return Math.max(limit, floor) === Infinity ? undefined : Math.max(limit, floor);
}

export function isOutOfFlow({ position }: Values): boolean {
  return position === "absolute" || position === "fixed";
}

interface Extent {
  width: number | undefined;
  height: number | undefined;
  /** The size that its text is likely to take. */
  textWidth: number;
  textHeight: number;
}

function measure(element: Element, values: Values, container: Box, isFlexItem: boolean): Extent {
  // Tables and growing flex items take the room that their content needs.
  const isElastic = values.display.startsWith("table") || (isFlexItem && values.flexGrow > 0);
  const isFlat = values.containsSize || (values.hasFlatLines && element.lastOrder === element.order);
  const width = constrain(isElastic ? "auto" : values.width, values.minWidth, values.maxWidth, container.width);
  const height = constrain(isElastic ? "auto" : values.height, values.minHeight, values.maxHeight, container.height);
  const length = Math.max(1, element.size) * values.fontSize * LETTER_WIDTH;
  const textWidth = width ?? Math.min(container.width, length);
  const lines = Math.ceil(length / Math.max(textWidth, values.fontSize, 1)) + element.lastOrder - element.order;
  return {
    width,
    height: height ?? (isFlat && values.minHeight === "auto" ? 0 : undefined),
    textWidth,
    textHeight: height ?? lines * values.fontSize * LINE_HEIGHT,
  };
}

function offsetOf(values: Values, container: Box, { textWidth, textHeight }: Extent): [x: number, y: number] {
  // A float's negative margin pulls it back along its line: column layouts are built on that.
  const margin = resolve(values.marginLeft, container.width) ?? 0;
  const x = values.float !== "none" && margin >= -container.width ? Math.max(0, margin) : margin;
  const y = resolve(values.marginTop, container.width) ?? 0;
  if (values.position === "static" || values.position === "sticky") return [x, y];
  const along = (start: Size, end: Size, whole: number | undefined, own: number): number => {
    const fromEnd = resolve(end, whole);
    const room = isOutOfFlow(values) && whole !== undefined ? whole - own : 0;
    return resolve(start, whole) ?? (fromEnd === undefined ? 0 : room - fromEnd);
  };
  return [
    x + along(values.left, values.right, container.width, textWidth),
    y + along(values.top, values.bottom, container.height, textHeight),
  ];
}

/** The edge past which a box of this size cuts its content off. */
function clipEdge(overflow: string, start: number, size: number | undefined): number {
  if (overflow === "visible" || size === undefined) return Infinity;
  if (size <= SLIVER) return -Infinity;
  return overflow === "hidden" || overflow === "clip" ? start + size : Infinity;
}

function overflowOf({ overflowX, overflowY, containsPaint }: Values): [x: string, y: string] {
  const used = (own: string, other: string): string => {
    if (own !== "visible") return own;
    return containsPaint ? "clip" : other === "visible" || other === "clip" ? own : "auto";
  };
  return [used(overflowX, overflowY), used(overflowY, overflowX)];
}

export function transformOf({ transform, translate, scale, rotate }: Values): Transform {
  return combine(combine(translate, rotate), combine(scale, transform));
}

/** Sizes, clipping and transforms do nothing to a run of inline text. */
export function isInlineRun(element: Element, values: Values, parent: Values): boolean {
  if (values.display === "contents") return true;
  if (values.display !== "inline" || element.isSvg) return false;
  return !isOutOfFlow(values) && values.float === "none" && !/flex|grid/.test(parent.display);
}

export function place(element: Element, values: Values, parentValues: Values, parent: Box): Box {
  const isInline = isInlineRun(element, values, parentValues);
  if (isInline && values.position === "static" && values.zoom === 1 && !resolve(values.marginLeft, parent.width))
    return parent;
  const ancestor = values.position === "fixed" ? (parent.forFixed ?? WINDOW_BOX) : (parent.forAbsolute ?? PAGE_BOX);
  const container = isOutOfFlow(values) ? ancestor : parent;
  const extent = measure(element, values, container, parentValues.display.endsWith("flex") && !isOutOfFlow(values));
  const transform = isInline ? IDENTITY : transformOf(values);
  const fullWidth = extent.width ?? (isOutOfFlow(values) ? extent.textWidth : container.width);
  const [offsetX, offsetY] = offsetOf(values, container, extent);
  const dx = offsetX + toPixels(transform.x, fullWidth);
  const dy = offsetY + toPixels(transform.y, extent.textHeight);
  const isPinnedX = isOutOfFlow(values) && (values.left !== "auto" || values.right !== "auto");
  const isPinnedY = isOutOfFlow(values) && (values.top !== "auto" || values.bottom !== "auto");
  const x = (isPinnedX ? container : parent).x + dx;
  const y = (isPinnedY ? container : parent).y + dy;

  const isOnWindow = container === WINDOW_BOX || container === PAGE_BOX;
  const isPastEdge =
    (dx < 0 && x + extent.textWidth + (isPinnedX && isOnWindow ? 0 : FLOW_SLACK.x) <= SLIVER) ||
    (dy < 0 && y + extent.textHeight + (isPinnedY && isOnWindow ? 0 : FLOW_SLACK.y) <= SLIVER) ||
    (dx < 0 && x <= -VIEWPORT.width && x + extent.textWidth <= 0);
  const staysOff = (isPinnedX && isPinnedY ? container : parent).isOffScreen && Math.max(dx, dy) < NUDGE;
  const box: Box = {
    x,
    y,
    width: isInline ? parent.width : (extent.width ?? container.width),
    height: isInline ? parent.height : extent.height,
    clipRight: container.clipRight,
    clipBottom: container.clipBottom,
    isOffScreen: isPastEdge || staysOff,
    scaleX: parent.scaleX * transform.scaleX * values.zoom,
    scaleY: parent.scaleY * transform.scaleY * values.zoom,
    forAbsolute: parent.forAbsolute,
    forFixed: parent.forFixed,
  };
  return isInline ? box : enclose(element, values, box, transform !== IDENTITY, container.width);
}

/** Clips the box at its padding edge, and moves to where its content starts. */
function enclose({ tag }: Element, values: Values, box: Box, isTransformed: boolean, containerWidth: number): Box {
  const padding = (side: Size): number => resolve(side, containerWidth) ?? 0;
  const [top, left] = [padding(values.paddingTop), padding(values.paddingLeft)];
  const width = box.width + left + padding(values.paddingRight);
  const height = box.height === undefined ? undefined : box.height + top + padding(values.paddingBottom);
  // The root's overflow is the window's, and is often hidden only until a script has run.
  if (tag !== "html" && tag !== "body") {
    const [overflowX, overflowY] = overflowOf(values);
    box.clipRight = Math.min(box.clipRight, clipEdge(overflowX, box.x, width));
    box.clipBottom = Math.min(box.clipBottom, clipEdge(overflowY, box.y, height));
    // What scrolls can be brought into view, however far along it lies.
    if (/auto|scroll/.test(values.overflowX) && box.x < box.clipRight)
      box.clipRight = Math.max(box.clipRight, FAR_RIGHT);
    if (/auto|scroll/.test(values.overflowY) && box.y < box.clipBottom) box.clipBottom = Infinity;
  }
  const holdsFixed = isTransformed || values.containsPaint;
  if (holdsFixed || values.position !== "static") box.forAbsolute = { ...box, width, height };
  if (holdsFixed) box.forFixed = box.forAbsolute;
  box.x += left;
  box.y += top;
  return box;
}

/** Whether text that starts in this box lies where a reader can get to it. */
export function isInView(box: Box, values: Values, textLength: number): boolean {
  const indent = resolve(values.textIndent, box.width) ?? 0;
  if (box.isOffScreen || box.y >= box.clipBottom - SLIVER || box.x >= box.clipRight - SLIVER) return false;

  const length = textLength * values.fontSize * LETTER_WIDTH;
  if (indent < 0) return box.x + indent + FLOW_SLACK.x + Math.min(length, FLOW_SLACK.x) > 0;
  return box.x + indent < box.clipRight - SLIVER || !/^(?:nowrap|pre)$/.test(values.whiteSpace);
}
