import { calc } from "@csstools/css-calc";
import { words } from "../html/tree.js";
import { type Part, parseParts, serialize } from "./parts.js";

/** The window in which every page is judged: a laptop's. */
export const VIEWPORT = { width: 1280, height: 720 } as const;
export const DEFAULT_FONT_SIZE: number = 16;

/** What relative units refer to. */
export interface Metrics {
  fontSize: number;
  rootFontSize: number;
  isQuirky: boolean;
}

export const DEFAULT_METRICS: Metrics = {
  fontSize: DEFAULT_FONT_SIZE,
  rootFontSize: DEFAULT_FONT_SIZE,
  isQuirky: false,
};

/** Pixels plus a percentage of a size that only layout knows. */
export interface Length {
  pixels: number;
  percent: number;
}

const PIXELS_PER_UNIT: ReadonlyMap<string, number> = new Map([
  ...Object.entries({ px: 1, pt: 4 / 3, pc: 16, in: 96, cm: 96 / 2.54, mm: 96 / 25.4, q: 96 / 101.6 }),
  ...["v", "sv", "lv", "dv", "cq"].flatMap((prefix): [string, number][] => [
    ...["w", "i", "max"].map((axis): [string, number] => [prefix + axis, VIEWPORT.width / 100]),
    ...["h", "b", "min"].map((axis): [string, number] => [prefix + axis, VIEWPORT.height / 100]),
  ]),
]);
const EMS_PER_UNIT: ReadonlyMap<string, number> = new Map(
  Object.entries({ em: 1, ex: 0.5, ch: 0.5, cap: 0.7, ic: 1, lh: 1.2 }),
);
const DEGREES_PER_UNIT: ReadonlyMap<string, number> = new Map(
  Object.entries({ deg: 1, grad: 0.9, rad: 180 / Math.PI, turn: 360 }),
);
const MATH: ReadonlySet<string> = words(
  "calc -webkit-calc min max clamp round mod rem abs sign pow sqrt hypot sin cos",
);

function pixelsPer(unit: string, { fontSize, rootFontSize }: Metrics): number | undefined {
  const ems = EMS_PER_UNIT.get(unit);
  if (ems !== undefined) return ems * fontSize;
  const rootEms = unit.startsWith("r") ? EMS_PER_UNIT.get(unit.slice(1)) : undefined;
  return rootEms === undefined ? PIXELS_PER_UNIT.get(unit) : rootEms * rootFontSize;
}

/** The library knows no layout, so it is given pixels in place of every other length. */
function inPixels(part: Part, metrics: Metrics, whole: number | undefined): string {
  if (part.kind === "function" || part.kind === "block") {
    const name = part.kind === "block" ? "" : part.name.replace("-webkit-", "");
    return `${name}(${part.children.map((child) => inPixels(child, metrics, whole)).join("")})`;
  }
  const factor = part.name === "%" && whole !== undefined ? whole / 100 : pixelsPer(part.name, metrics);
  return part.kind === "number" && factor !== undefined ? `${part.number * factor}px` : serialize([part]);
}

/** A number with its unit, after any arithmetic. */
function solve(part: Part | undefined, metrics: Metrics = DEFAULT_METRICS, whole?: number): Part | undefined {
  if (part?.kind === "number") return part;
  if (part?.kind !== "function" || !MATH.has(part.name)) return undefined;
  const solved = calc(inPixels(part, metrics, whole), { toCanonicalUnits: true });
  const [result] = parseParts(solved.replace(/^calc\((-?)infinity \* 1px\)$/, (_, sign) => `${sign}1e9px`));
  return result?.kind === "number" ? result : undefined;
}

/** `whole` is what 100% means inside arithmetic, where it cannot wait for layout. */
export function readLength(
  part: Part | undefined,
  metrics: Metrics,
  whole = VIEWPORT.width as number,
): Length | undefined {
  const solved = solve(part, metrics, whole);
  if (!solved) return undefined;
  const { name: unit, number } = solved;
  // 0% of an unknown size is unknown too, so it must not look like 0px.
  if (unit === "%") return { pixels: 0, percent: number || Number.MIN_VALUE };
  const factor = unit === "" && (number === 0 || metrics.isQuirky) ? 1 : pixelsPer(unit, metrics);
  return factor === undefined ? undefined : { pixels: number * factor, percent: 0 };
}

export function toPixels({ pixels, percent }: Length, whole: number): number {
  return pixels + (percent * whole) / 100;
}

/** A plain number, or a percentage of one. */
export function readRatio(part: Part | undefined): number | undefined {
  const solved = solve(part);
  if (solved?.name === "%") return solved.number / 100;
  return solved?.name === "" ? solved.number : undefined;
}

export function readRadians(part: Part | undefined): number | undefined {
  const solved = solve(part);
  const factor = solved?.number === 0 ? 0 : DEGREES_PER_UNIT.get(solved?.name ?? "");
  return solved && factor !== undefined ? (solved.number * factor * Math.PI) / 180 : undefined;
}

/** All of the values, or nothing if one is invalid. */
export function allOf<T>(values: readonly (T | undefined)[]): T[] | undefined {
  return values.length > 0 && values.every((value) => value !== undefined) ? (values as T[]) : undefined;
}

/** Spreads one to four values over top, right, bottom and left. */
export function toSides<T>(values: readonly T[] | undefined): [T, T, T, T] | undefined {
  if (!values?.length || values.length > 4) return undefined;
  const [top, right = top, bottom = top, left = right] = values as [T, T?, T?, T?];
  return [top, right, bottom, left];
}
