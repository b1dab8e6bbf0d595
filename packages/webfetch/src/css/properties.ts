import { words } from "../html/tree.js";
import { BLACK, type Colour, readPaint, readPaints, resolvePaint, TRANSPARENT } from "./colour.js";
import {
  IDENTITY,
  NO_FILTER,
  readClip,
  readClipPath,
  readFilter,
  readTransform,
  readTransformStep,
} from "./effects.js";
import { allOf, DEFAULT_METRICS, type Metrics, readLength, readRatio } from "./numbers.js";
import { isSymbol, type Part, wordOf } from "./parts.js";
import * as shorthands from "./shorthands.js";
import type { Declaration } from "./syntax.js";
import { INITIAL, type Size, type Values } from "./values.js";

export interface ReadContext extends Metrics {
  color: Colour;
}

type Key = keyof Values;
type Read<T> = (parts: readonly Part[], context: ReadContext) => T | undefined;
type ReadOne<T> = (part: Part, context: ReadContext) => T | undefined;

export interface Property {
  /** What `inherit` and `initial` set. */
  keys: readonly Key[];
  /** An invalid value gives `undefined`, so that an earlier declaration stays in force. */
  read: Read<Partial<Values>>;
}

const DISPLAYS: ReadonlySet<string> = words(`none contents block inline inline-block flow-root list-item flex
  inline-flex grid inline-grid table inline-table table-row table-cell table-caption table-row-group table-header-group
  table-footer-group table-column table-column-group ruby ruby-text math flow -webkit-box -webkit-inline-box
  -webkit-flex -webkit-inline-flex`);
const AUTOMATIC: ReadonlySet<string> = words(
  "auto none min-content max-content fit-content stretch -webkit-fill-available",
);
const SIDES = ["top", "right", "bottom", "left"] as const;
/** Logical sides as they lie in horizontal left-to-right text. */
const LOGICAL_SIDES = ["block-start", "inline-end", "block-end", "inline-start"] as const;

function longhand<K extends Key>(key: K, read: Read<Values[K]>): Property {
  return {
    keys: [key],
    read(parts, context) {
      const value = read(parts, context);
      return value === undefined ? undefined : { [key]: value };
    },
  };
}

/** Takes up to one value for each key. A missing one repeats the one opposite, or else the first. */
function spread<K extends Key>(keys: readonly K[], read: ReadOne<Values[K]>): Property {
  return {
    keys,
    read(parts, context) {
      const values = parts.length > keys.length ? undefined : allOf(parts.map((part) => read(part, context)));
      return values && Object.fromEntries(keys.map((key, at) => [key, values[at] ?? values[at - 2] ?? values[0]]));
    },
  };
}

const single = <K extends Key>(key: K, read: ReadOne<Values[K]>): Property => spread([key], read);
const has = (parts: readonly Part[], ...names: string[]): boolean => parts.some((part) => names.includes(wordOf(part)));

function keyword(choices: string | ReadonlySet<string>): ReadOne<string> {
  const allowed = typeof choices === "string" ? words(choices) : choices;
  return (part) => (allowed.has(wordOf(part)) ? part.name : undefined);
}

function orNone<T>(none: T, read: Read<T>): Read<T> {
  return (parts, context) => (parts.length === 1 && has(parts, "none") ? none : read(parts, context));
}

const offset: ReadOne<Size> = (part, context) => (wordOf(part) === "auto" ? "auto" : readLength(part, context));
const size: ReadOne<Size> = (part, context) => {
  if (AUTOMATIC.has(wordOf(part))) return "auto";
  return part.number < 0 ? undefined : readLength(part, context);
};
const alpha: ReadOne<number> = (part) => {
  const ratio = readRatio(part);
  return ratio === undefined ? undefined : Math.min(1, Math.max(0, ratio));
};
const paint: ReadOne<Values["fill"]> = (part, { color }) => readPaint(part, color);
const svgPaint: ReadOne<Values["fill"]> = (part, context) =>
  wordOf(part) === "none" ? TRANSPARENT : part.kind === "url" ? BLACK : paint(part, context);
const overflow: ReadOne<string> = keyword("visible hidden clip scroll auto overlay");

function readDisplay(parts: readonly Part[]): string | undefined {
  const names = parts.map(wordOf);
  if (names.length === 0 || !names.every((name) => DISPLAYS.has(name))) return undefined;
  if (names.length === 1) return names[0];
  if (!names.some((name) => /^(?:block|inline|list-item)$/.test(name)) || has(parts, "none", "contents"))
    return undefined;
  return names.includes("inline") ? "inline-block" : "block";
}

function sides(name: string, keys: readonly [Key, Key, Key, Key], read: ReadOne<Size>): Record<string, Property> {
  const [top, right, bottom, left] = keys;
  const prefix = name === "inset" ? "" : `${name}-`;
  return {
    [name]: spread(keys, read),
    [`${name}-block`]: spread([top, bottom], read),
    [`${name}-inline`]: spread([left, right], read),
    ...Object.fromEntries(keys.map((key, at) => [prefix + SIDES[at], single(key, read)])),
    ...Object.fromEntries(keys.map((key, at) => [`${name}-${LOGICAL_SIDES[at]}`, single(key, read)])),
  };
}

function transformStep(key: "translate" | "scale" | "rotate"): Property {
  return longhand(
    key,
    orNone(IDENTITY, (parts, context) => readTransformStep(key, parts, context)),
  );
}

const TABLE: Readonly<Record<string, Property>> = {
  all: { keys: Object.keys(INITIAL) as Key[], read: () => undefined },
  display: longhand("display", readDisplay),
  visibility: single("visibility", keyword("visible hidden collapse")),
  "content-visibility": single("contentVisibility", keyword("visible hidden auto")),
  opacity: single("opacity", alpha),
  filter: longhand("filter", orNone(NO_FILTER, readFilter)),
  mask: longhand("isMasked", shorthands.isClearImage),
  "mask-image": longhand("isMasked", shorthands.isClearImage),

  font: { keys: ["fontSize", "hasFlatLines"], read: shorthands.readFont },
  "font-size": single("fontSize", shorthands.readFontSize),
  "line-height": single("hasFlatLines", shorthands.isZero),
  "text-indent": longhand("textIndent", ([part], context) => readLength(part, context)),
  "white-space": single("whiteSpace", keyword("normal nowrap pre pre-wrap pre-line break-spaces")),

  color: single("color", (part, { color }) => {
    const value = readPaint(part, color);
    return value && resolvePaint(value, color);
  }),
  "color-scheme": longhand("isDarkScheme", (parts) => has(parts, "dark") && !has(parts, "light")),
  "-webkit-text-fill-color": single("textFill", paint),
  "-webkit-text-stroke": { keys: ["textStroke", "textStrokeWidth"], read: shorthands.readTextStroke },
  "-webkit-text-stroke-color": single("textStroke", paint),
  "-webkit-text-stroke-width": single("textStrokeWidth", (part, context) => readLength(part, context)?.pixels),
  "text-shadow": longhand("textShadow", readPaints),
  fill: single("fill", svgPaint),
  "fill-opacity": single("fillOpacity", alpha),
  stroke: single("stroke", svgPaint),
  background: {
    keys: ["backgroundColor", "backgroundImage", "clipsBackgroundToText"],
    read: shorthands.readBackground,
  },
  "background-color": single("backgroundColor", paint),
  "background-image": longhand("backgroundImage", shorthands.readImages),
  "background-clip": longhand("clipsBackgroundToText", (parts) => has(parts, "text")),

  position: single("position", keyword("static relative absolute fixed sticky")),
  float: single("float", keyword("none left right inline-start inline-end")),
  ...sides("inset", SIDES, offset),
  ...sides("margin", ["marginTop", "marginRight", "marginBottom", "marginLeft"], offset),
  ...sides("padding", ["paddingTop", "paddingRight", "paddingBottom", "paddingLeft"], size),
  width: single("width", size),
  height: single("height", size),
  "min-width": single("minWidth", size),
  "min-height": single("minHeight", size),
  "max-width": single("maxWidth", size),
  "max-height": single("maxHeight", size),
  flex: longhand("flexGrow", (parts) => (has(parts, "none") ? 0 : (readRatio(parts[0]) ?? 1))),
  "flex-grow": single("flexGrow", readRatio),
  overflow: spread(["overflowX", "overflowY"], overflow),
  "overflow-x": single("overflowX", overflow),
  "overflow-y": single("overflowY", overflow),
  contain: {
    keys: ["containsPaint", "containsSize"],
    read: (parts) => ({
      containsPaint: has(parts, "paint", "content", "strict"),
      containsSize: has(parts, "size", "strict"),
    }),
  },
  clip: single("hasEmptyClip", (part, context) => (wordOf(part) === "auto" ? false : readClip(part, context))),
  "clip-path": longhand("hasEmptyClipPath", orNone(false, readClipPath)),

  transform: longhand("transform", orNone(IDENTITY, readTransform)),
  translate: transformStep("translate"),
  scale: transformStep("scale"),
  rotate: transformStep("rotate"),
  zoom: single("zoom", (part) => (part.number < 0 ? undefined : readRatio(part) || 1)),
  "backface-visibility": single("backfaceVisibility", keyword("visible hidden")),

  animation: {
    keys: (Object.keys(INITIAL) as Key[]).filter((key) => key.startsWith("animation")),
    read: shorthands.readAnimation,
  },
  "animation-name": longhand("animationNames", shorthands.readNames),
  "animation-duration": longhand("animationSeconds", ([part]) => shorthands.readSeconds(part)),
  "animation-delay": longhand("animationDelay", ([part]) => shorthands.readSeconds(part)),
  "animation-fill-mode": single("animationFill", keyword(shorthands.ANIMATION_FILLS)),
  "animation-direction": single("animationDirection", keyword(shorthands.ANIMATION_DIRECTIONS)),
  "animation-play-state": single("animationPlayState", keyword("running paused")),
  "animation-iteration-count": longhand("animationRepeats", (parts) => has(parts, "infinite")),
};

const PREFIXED: RegExp = /^(?:opacity|filter|mask|background-clip|clip-path|transform|backface|animation|flex)/;

function namesOf(name: string): string[] {
  const logical = name.replace(/^(min-|max-)?width/, "$1inline-size").replace(/^(min-|max-)?height/, "$1block-size");
  return [name, PREFIXED.test(name) ? `-webkit-${name}` : logical];
}

export const PROPERTIES: ReadonlyMap<string, Property> = new Map(
  Object.entries(TABLE).flatMap(([name, property]) => namesOf(name).map((alias) => [alias, property] as const)),
);

/** Whether it may change what a reader sees. */
export function isRelevant({ property, value }: Declaration): boolean {
  if (value.some((part) => isSymbol(part, "!"))) return false;
  return property.startsWith("--") || (value.length > 0 && PROPERTIES.has(property));
}

/** For `@supports`. Properties outside the table count as supported, unless they are another browser's. */
export function isSupported({ property, value }: Declaration): boolean {
  const known = PROPERTIES.get(property);
  if (!known) return !/^-(?:moz|ms|o)-/.test(property);
  return known.read(value, { ...DEFAULT_METRICS, color: BLACK }) !== undefined;
}
