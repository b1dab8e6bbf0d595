import { type Paint, readPaints } from "./colour.js";
import {
  allOf,
  type Length,
  type Metrics,
  readLength,
  readRadians,
  readRatio,
  toPixels,
  toSides,
  VIEWPORT,
} from "./numbers.js";
import { argumentsOf, type Part, splitAt, withoutSpace, wordOf } from "./parts.js";

/** A transform, reduced to what decides whether text can be read. */
export interface Transform {
  x: Length;
  y: Length;
  scaleX: number;
  scaleY: number;
  showsBack: boolean;
}

export interface Filter {
  opacity: number;
  blur: number;
}

export const ZERO: Length = { pixels: 0, percent: 0 };
export const IDENTITY: Transform = { x: ZERO, y: ZERO, scaleX: 1, scaleY: 1, showsBack: false };
export const NO_FILTER: Filter = { opacity: 1, blur: 0 };
/** A strip this many pixels wide shows no letter. */
export const SLIVER: number = 2;

const pixels = (amount: number): Length => ({ pixels: amount, percent: 0 });
const add = (a: Length, b: Length): Length => ({ pixels: a.pixels + b.pixels, percent: a.percent + b.percent });

export function combine(a: Transform, b: Transform): Transform {
  if (a === IDENTITY || b === IDENTITY) return a === IDENTITY ? b : a;
  return {
    x: add(a.x, b.x),
    y: add(a.y, b.y),
    scaleX: a.scaleX * b.scaleX,
    scaleY: a.scaleY * b.scaleY,
    showsBack: a.showsBack !== b.showsBack,
  };
}

function fromMatrix([a = 1, b = 0, c = 0, d = 1, x = 0, y = 0]: readonly (number | undefined)[]): Transform {
  const scaleX = Math.hypot(a, b);
  return { ...IDENTITY, x: pixels(x), y: pixels(y), scaleX, scaleY: scaleX && Math.abs(a * d - b * c) / scaleX };
}

function readRotation(axis: string, values: readonly Part[]): Transform | undefined {
  const angle = readRadians(values.at(-1));
  if (angle === undefined) return undefined;
  const vector = values.length === 4 ? values.slice(0, 3).map(({ number }) => number) : undefined;
  const named = axis || wordOf(values[0]) || "z";
  const [x = 0, y = 0, z = 0] = vector ?? ["x", "y", "z"].map((name) => Number(name === named));
  // How much of the element's face still points at the reader.
  const facing = Math.cos(angle) + (1 - Math.cos(angle)) * (z / (Math.hypot(x, y, z) || 1)) ** 2;
  return { ...IDENTITY, scaleY: Math.abs(facing), showsBack: facing < 0 };
}

/** One function of `transform`, or the property of the same name. */
export function readTransformStep(name: string, values: readonly Part[], metrics: Metrics): Transform | undefined {
  const [, kind, axis = ""] = /^(translate|scale|rotate|skew|matrix|perspective)(?:([xyz])|3d)?$/.exec(name) ?? [];
  if (kind === "rotate") return readRotation(axis, values);
  if (kind === "perspective" || (kind && axis === "z")) return IDENTITY;
  if (kind === "translate") {
    const [first, second = ZERO] = allOf(values.map((value) => readLength(value, metrics))) ?? [];
    return first && (axis === "y" ? { ...IDENTITY, y: first } : { ...IDENTITY, x: first, y: second });
  }
  if (kind === "skew") {
    const angle = readRadians(values[0]);
    return angle === undefined ? undefined : { ...IDENTITY, scaleY: Math.abs(Math.cos(angle)) };
  }
  const numbers = kind ? allOf(values.map(readRatio)) : undefined;
  if (!numbers) return undefined;
  if (kind === "matrix")
    return fromMatrix(numbers.length === 16 ? [0, 1, 4, 5, 12, 13].map((at) => numbers[at]) : numbers);
  const [first = 1, second = first] = numbers.map(Math.abs);
  return { ...IDENTITY, scaleX: axis === "y" ? 1 : first, scaleY: axis === "x" ? 1 : second };
}

export function readTransform(parts: readonly Part[], metrics: Metrics): Transform | undefined {
  return allOf(parts.map((part) => readTransformStep(part.name, argumentsOf(part), metrics)))?.reduce(combine);
}

export function readFilter(parts: readonly Part[], metrics: Metrics): Filter | undefined {
  const filter = { ...NO_FILTER };
  for (const part of parts) {
    if (part.kind !== "function" && part.kind !== "url") return undefined;
    const [amount] = argumentsOf(part);
    if (part.name === "opacity") filter.opacity *= Math.min(1, readRatio(amount) ?? 1);
    if (part.name === "blur") filter.blur += readLength(amount, metrics)?.pixels ?? 0;
  }
  return filter;
}

/** The colours of a gradient, `picture` for any other image, and nothing for what is no image. */
export function readImage(part: Part): Paint[] | "picture" | undefined {
  if (part.kind === "url") return part.text === "" ? [] : "picture";
  if (part.kind !== "function") return undefined;
  if (/(?:url|image-set|cross-fade|paint)$/.test(part.name)) return "picture";
  return part.name.endsWith("gradient") ? readPaints(argumentsOf(part)) : undefined;
}

/** Whether `clip: rect(…)` leaves nothing to see. */
export function readClip(part: Part | undefined, metrics: Metrics): boolean | undefined {
  if (part?.kind !== "function" || part.name !== "rect") return undefined;
  const [top, right, bottom, left] = argumentsOf(part).map((side) => readLength(side, metrics));
  const span = (from: Length | undefined, to: Length | undefined): number =>
    to ? toPixels(to, VIEWPORT.width) - toPixels(from ?? ZERO, VIEWPORT.width) : Infinity;
  return Math.min(span(top, bottom), span(left, right)) <= SLIVER;
}

function polygonArea(points: readonly (readonly number[])[]): number {
  const doubled = points.reduce((sum, [x = 0, y = 0], index) => {
    const [nextX = 0, nextY = 0] = points[(index + 1) % points.length] ?? [];
    return sum + x * nextY - nextX * y;
  }, 0);
  return Math.abs(doubled) / 2;
}

/** Whether a `clip-path` leaves nothing to see, even of a box as large as the window is wide. */
export function readClipPath(parts: readonly Part[], metrics: Metrics): boolean | undefined {
  const shape = parts.find(({ kind }) => kind === "function");
  if (!shape) return parts.every((part) => part.kind === "url" || wordOf(part).endsWith("-box")) ? false : undefined;
  const side = VIEWPORT.width;
  const sizesOf = (list: readonly Part[]): number[] => {
    const end = list.findIndex(({ kind }) => kind === "word");
    return (end < 0 ? list : list.slice(0, end)).map((part) => toPixels(readLength(part, metrics) ?? ZERO, side));
  };
  const sizes = sizesOf(argumentsOf(shape));
  switch (shape.name) {
    case "inset": {
      const [top, right, bottom, left] = toSides(sizes) ?? [0, 0, 0, 0];
      return side - Math.max(top + bottom, left + right) <= SLIVER;
    }
    case "circle":
    case "ellipse":
      return Math.min(...sizes) <= SLIVER;
    case "xywh":
      return Math.min(...sizes.slice(2)) <= SLIVER;
    case "rect":
      return readClip(shape, metrics);
    case "polygon": {
      const points = splitAt(shape.children, ",").map((point) => sizesOf(withoutSpace(point)));
      return polygonArea(points.filter((point) => point.length === 2)) <= SLIVER ** 2;
    }
    case "path":
      return !/[1-9]/.test(argumentsOf(shape).at(-1)?.text ?? "");
    default:
      return /^(?:url|shape)$/.test(shape.name) ? false : undefined;
  }
}
