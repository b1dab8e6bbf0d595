import { words } from "../html/tree.js";
import { type Paint, readPaint, readPaints, TRANSPARENT } from "./colour.js";
import { readImage } from "./effects.js";
import { DEFAULT_FONT_SIZE, type Metrics, readLength, toPixels } from "./numbers.js";
import { isSymbol, type Part, wordOf } from "./parts.js";
import type { Values } from "./values.js";

const FONT_SIZES: ReadonlyMap<string, number> = new Map(
  Object.entries({
    "xx-small": 9,
    "x-small": 10,
    small: 13,
    medium: 16,
    large: 18,
    "x-large": 24,
    "xx-large": 32,
    "xxx-large": 48,
  }),
);
const FONT_STEPS: ReadonlyMap<string, number> = new Map(Object.entries({ smaller: 1 / 1.2, larger: 1.2, math: 1 }));
const SYSTEM_FONTS: ReadonlySet<string> = words("caption icon menu message-box small-caption status-bar");
const BACKGROUND_WORDS: ReadonlySet<string> = words(`none repeat repeat-x repeat-y no-repeat space round scroll fixed
  local left right top bottom center auto cover contain border-box padding-box content-box text`);
export const ANIMATION_FILLS: ReadonlySet<string> = words("none forwards backwards both");
export const ANIMATION_DIRECTIONS: ReadonlySet<string> = words("normal reverse alternate alternate-reverse");

/** `metrics` are the parent's. */
export function readFontSize(part: Part | undefined, metrics: Metrics): number | undefined {
  const step = FONT_STEPS.get(wordOf(part));
  if (step) return step * metrics.fontSize;
  const length = readLength(part, metrics, metrics.fontSize);
  const size = FONT_SIZES.get(wordOf(part)) ?? (length && toPixels(length, metrics.fontSize));
  if (size === undefined || size >= 0) return size;
  // A negative size is an error when it is written, and zero when it is calculated.
  return part?.kind === "function" ? 0 : undefined;
}

export function isZero(part: Part | undefined): boolean {
  return part?.kind === "number" && part.number === 0;
}

export function readFont(parts: readonly Part[], metrics: Metrics): Partial<Values> | undefined {
  if (parts.length === 1 && SYSTEM_FONTS.has(wordOf(parts[0]))) return { fontSize: DEFAULT_FONT_SIZE };
  // A bare number before the size is a weight, in every mode.
  const sizes = parts.map((part) => readFontSize(part, { ...metrics, isQuirky: false }));
  const at = sizes.findIndex((size) => size !== undefined);
  const hasLineHeight = isSymbol(parts[at + 1], "/");
  const hasFamily = parts.length > at + (hasLineHeight ? 3 : 1);
  if (at < 0 || !hasFamily) return undefined;
  return { fontSize: sizes[at] as number, hasFlatLines: hasLineHeight && isZero(parts[at + 2]) };
}

export function readImages(parts: readonly Part[]): readonly Paint[] | "picture" {
  const images = parts.map(readImage);
  return images.includes("picture") ? "picture" : images.filter((image) => Array.isArray(image)).flat();
}

export function readBackground(parts: readonly Part[], metrics: Metrics): Partial<Values> | undefined {
  const others = parts.filter(
    (part) =>
      !(part.kind === "symbol" || BACKGROUND_WORDS.has(wordOf(part)) || readImage(part) || readLength(part, metrics)),
  );
  const backgroundColor = others.length === 0 ? TRANSPARENT : readPaint(others[0]);
  if (!backgroundColor || others.length > 1) return undefined;
  const clipsBackgroundToText = parts.some((part) => wordOf(part) === "text");
  return { backgroundColor, backgroundImage: readImages(parts), clipsBackgroundToText };
}

export function isClearImage(parts: readonly Part[]): boolean {
  const stops = readImages(parts);
  return stops !== "picture" && stops.length > 0 && stops.every((stop) => stop[3] === 0);
}

export function readTextStroke(parts: readonly Part[], metrics: Metrics): Partial<Values> {
  const width = parts.map((part) => readLength(part, metrics)).find(Boolean);
  return { textStrokeWidth: width?.pixels ?? 0, textStroke: readPaints(parts)[0] ?? "currentcolor" };
}

export function readSeconds(part: Part | undefined): number | undefined {
  if (part?.kind !== "number") return undefined;
  return part.name === "s" ? part.number : part.name === "ms" ? part.number / 1000 : undefined;
}

/** Keywords come along, and name no keyframes. */
export function readNames(parts: readonly Part[]): string[] {
  return parts.filter(({ kind }) => kind === "word" || kind === "string").map(({ text }) => text);
}

/** Several animations are read as one, with the timing of the first. */
export function readAnimation(parts: readonly Part[]): Partial<Values> {
  const keywords = parts.map(wordOf);
  const [animationSeconds = 0, animationDelay = 0] = parts.map(readSeconds).filter((time) => time !== undefined);
  return {
    animationNames: readNames(parts),
    animationSeconds,
    animationDelay,
    animationFill: keywords.find((word) => ANIMATION_FILLS.has(word)) ?? "none",
    animationDirection: keywords.find((word) => ANIMATION_DIRECTIONS.has(word)) ?? "normal",
    animationPlayState: keywords.includes("paused") ? "paused" : "running",
    animationRepeats: keywords.includes("infinite"),
  };
}
