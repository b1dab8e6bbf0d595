import { words } from "../html/tree.js";
import { DEFAULT_METRICS, readLength, VIEWPORT } from "./numbers.js";
import { isSymbol, type Part, splitAt, withoutSpace, wordOf } from "./parts.js";
import { isSupported } from "./properties.js";
import { toDeclaration } from "./syntax.js";

const RANGE_FEATURES: ReadonlyMap<string, number> = new Map(
  Object.entries({
    ...VIEWPORT,
    "inline-size": VIEWPORT.width,
    "device-width": VIEWPORT.width,
    "device-height": VIEWPORT.height,
    "aspect-ratio": VIEWPORT.width / VIEWPORT.height,
    "device-pixel-ratio": 1,
    resolution: 1,
    color: 8,
    monochrome: 0,
    grid: 0,
  }),
);
const KEYWORD_FEATURES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    orientation: "landscape",
    hover: "hover",
    "any-hover": "hover",
    pointer: "fine",
    "any-pointer": "fine",
    scripting: "enabled",
    update: "fast",
    "color-gamut": "srgb",
    "display-mode": "browser",
    "forced-colors": "none",
    "prefers-color-scheme": "light",
    "prefers-contrast": "no-preference",
    "prefers-reduced-motion": "no-preference",
    "prefers-reduced-transparency": "no-preference",
  }),
);
const OFF: ReadonlySet<string> = words("none no-preference");
const RESOLUTION_UNITS: ReadonlyMap<string, number> = new Map(Object.entries({ "": 1, x: 1, dppx: 1, dpi: 1 / 96 }));
const COMPARISON: RegExp = /^[<>=]$/;

/** Evaluates `not`, `and`, `or` and brackets, and leaves the rest to `test`. */
function evaluate(condition: readonly Part[], test: (part: Part) => boolean): boolean {
  const parts = withoutSpace(condition);
  const isNegated = wordOf(parts[0]) === "not";
  const results = parts.flatMap((part, index) => {
    if (/^(?:not|and|or|only)$/.test(wordOf(part))) return [];
    const [first] = withoutSpace(part.children);
    const isGroup = part.kind === "block" && (first?.kind === "block" || wordOf(first) === "not");
    // A leading `not` negates the whole query, and a later one only what follows it.
    return (isGroup ? evaluate(part.children, test) : test(part)) !== (index > 1 && wordOf(parts[index - 1]) === "not");
  });
  return (
    (parts.some((part) => wordOf(part) === "or") ? results.includes(true) : !results.includes(false)) !== isNegated
  );
}

function readOperand([first, slash, divisor]: readonly Part[]): number {
  if (first?.kind === "word") return RANGE_FEATURES.get(first.name) ?? Number.NaN;
  if (first && divisor && isSymbol(slash, "/")) return first.number / divisor.number;
  const factor = first?.kind === "number" ? RESOLUTION_UNITS.get(first.name) : undefined;
  return first && factor ? first.number * factor : (readLength(first, DEFAULT_METRICS)?.pixels ?? Number.NaN);
}

/** Such as `400px <= width < 900px`. */
function testRange(parts: readonly Part[]): boolean {
  const operands: Part[][] = [[]];
  const operators: string[] = [];
  for (const part of parts) {
    if (part.kind !== "symbol" || !COMPARISON.test(part.text)) operands.at(-1)?.push(part);
    else if (operands.at(-1)?.length === 0) operators.push(operators.pop() + part.text);
    else {
      operators.push(part.text);
      operands.push([]);
    }
  }
  const values = operands.map(readOperand);
  if (operators.length === 0) return (values[0] as number) > 0;
  return operators.every((operator, index) => {
    const gap = (values[index] as number) - (values[index + 1] as number);
    return !Number.isNaN(gap) && operator.includes(gap === 0 ? "=" : gap < 0 ? "<" : ">");
  });
}

function testMedia(part: Part): boolean {
  if (part.kind !== "block") return wordOf(part) === "screen" || wordOf(part) === "all";
  const parts = withoutSpace(part.children);
  const [feature, colon, ...value] = parts;
  const keyword = KEYWORD_FEATURES.get(wordOf(feature));
  if (keyword !== undefined) return colon ? wordOf(value[0]) === keyword : !OFF.has(keyword);
  if (!isSymbol(colon, ":")) return testRange(parts);
  const [, bound, name = ""] = /^(?:-webkit-)?(?:(min|max)-)?(.*)/.exec(wordOf(feature)) ?? [];
  const gap = (RANGE_FEATURES.get(name) ?? Number.NaN) - readOperand(value);
  return bound === "min" ? gap >= 0 : bound === "max" ? gap <= 0 : gap === 0;
}

export function matchesMedia(queries: readonly Part[]): boolean {
  if (withoutSpace(queries).length === 0) return true;
  return splitAt(queries, ",").some((query) => withoutSpace(query).length > 0 && evaluate(query, testMedia));
}

/** Without layout, every container is taken to be as large as the window. */
export function matchesContainer(query: readonly Part[]): boolean {
  return evaluate(query, (part) => part.kind === "word" || testMedia(part));
}

export function matchesSupports(condition: readonly Part[]): boolean {
  return evaluate(condition, (part) => {
    if (part.kind === "function") return part.name === "selector";
    const declaration = toDeclaration(part.children);
    return declaration !== undefined && isSupported(declaration);
  });
}
