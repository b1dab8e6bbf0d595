import { color, serializeRGB } from "@csstools/css-color-parser";
import { parseComponentValue } from "@csstools/css-parser-algorithms";
import { tokenize } from "@csstools/css-tokenizer";
import { argumentsOf, type Part, parseParts, serialize, wordOf } from "./parts.js";

/** sRGB channels from 0 to 255, and opacity from 0 to 1. */
export type Colour = readonly [red: number, green: number, blue: number, alpha: number];
export type Paint = Colour | "currentcolor";

export const BLACK: Colour = [0, 0, 0, 1];
export const WHITE: Colour = [255, 255, 255, 1];
export const TRANSPARENT: Colour = [0, 0, 0, 0];

/** As Chromium has them in a light theme. */
const SYSTEM_COLOURS: ReadonlyMap<string, Colour> = new Map(
  (
    [
      [WHITE, "canvas field window menu background infobackground scrollbar appworkspace activecaption"],
      [WHITE, "inactivecaption highlighttext selecteditemtext accentcolortext"],
      [BLACK, "canvastext fieldtext buttontext windowtext menutext infotext captiontext marktext buttonborder"],
      [[239, 239, 239, 1], "buttonface buttonhighlight buttonshadow threedface"],
      [[128, 128, 128, 1], "graytext"],
      [[0, 0, 238, 1], "linktext visitedtext activetext highlight selecteditem accentcolor -webkit-link"],
      [[255, 255, 0, 1], "mark"],
    ] as const
  ).flatMap(([colour, names]) => names.split(" ").map((name): [string, Colour] => [name, colour])),
);

const parsed: WeakMap<Part, Colour | undefined> = new WeakMap();

function parseColour(css: string): Colour | undefined {
  const node = parseComponentValue(tokenize({ css }));
  const data = node && color(node);
  if (!data || typeof data.alpha !== "number") return undefined;
  const [rgb] = parseParts(serializeRGB(data, false).toString());
  const [red = 0, green = 0, blue = 0] = argumentsOf(rgb as Part).map(({ number }) => number);
  return [red, green, blue, data.alpha || 0];
}

export function readPaint(part: Part | undefined, current: Colour = BLACK): Paint | undefined {
  if (part?.kind !== "word" && part?.kind !== "hash" && part?.kind !== "function") return undefined;
  if (wordOf(part) === "currentcolor") return "currentcolor";
  if (part.name === "light-dark") return readPaint(argumentsOf(part)[0], current);
  const known = SYSTEM_COLOURS.get(wordOf(part)) ?? parsed.get(part);
  if (known || parsed.has(part)) return known;
  const written = serialize([part]);
  const css = written.replace(/currentcolor/gi, `rgba(${current.join()})`);
  const colour = parseColour(css);
  if (css === written) parsed.set(part, colour);
  return colour;
}

/** The colours among other values. */
export function readPaints(parts: readonly Part[]): Paint[] {
  return parts.map((part) => readPaint(part)).filter((paint) => paint !== undefined);
}

export function resolvePaint(paint: Paint, current: Colour): Colour {
  return paint === "currentcolor" ? current : paint;
}

/** What shows where `top` is painted on the opaque `bottom`. */
export function over(top: Colour, bottom: Colour): Colour {
  const mix = (channel: 0 | 1 | 2): number => top[channel] * top[3] + bottom[channel] * (1 - top[3]);
  return [mix(0), mix(1), mix(2), 1];
}

/** By channel and not by luminance, because red on an equally bright green can be read. */
export function difference(a: Colour, b: Colour): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
}
