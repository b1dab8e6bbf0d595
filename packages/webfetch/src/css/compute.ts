import type { Budget } from "../limits.js";
import { countParts, type Part, withoutSpace, wordOf } from "./parts.js";
import { PROPERTIES, type Property, type ReadContext } from "./properties.js";
import type { Keyframes } from "./sheet.js";
import type { Declaration } from "./syntax.js";
import { INHERITED, INITIAL, type Values } from "./values.js";
import { usesVariables, Variables } from "./variables.js";

export interface Computed {
  values: Values;
  variables: Variables;
  rootFontSize: number;
}

/** Each list is in rising priority. */
export interface Cascaded {
  defaults: Values;
  normal: readonly Declaration[];
  important: readonly Declaration[];
}

export interface Environment {
  keyframes: ReadonlyMap<string, Keyframes>;
  isQuirky: boolean;
  isRoot: boolean;
  steps: Budget;
}

type Source = (parent: Values, defaults: Values | undefined) => Readonly<Values>;

/** How long a reader waits for text to fade in. */
const PATIENCE_SECONDS: number = 20;
/** No colour, length or transform needs more. The libraries that read them slow down on longer values. */
const MAX_VALUE_PARTS: number = 1_000;
/** What reading one part of a value costs, and what a function costs, which may be a colour or arithmetic. */
const PART_STEPS: number = 10;
const FUNCTION_STEPS: number = 600;
const STYLE_STEPS: number = 300;
const INHERITED_KEYS = Object.keys(INHERITED) as (keyof Values)[];
/** Other values are relative to these, and these to the parent's. */
const READ_FIRST: ReadonlySet<string> = new Set(["font", "font-size", "color", "all"]);

function countFunctions(parts: readonly Part[]): number {
  return parts.reduce((count, { kind, children }) => count + Number(kind === "function") + countFunctions(children), 0);
}

function copy(keys: readonly (keyof Values)[], from: Readonly<Values>, to: Values): void {
  for (const key of keys) (to as Record<string, unknown>)[key] = from[key];
}

function unsetValues(parent: Values): Values {
  const values = { ...INITIAL };
  copy(INHERITED_KEYS, parent, values);
  return values;
}

/** Where the keywords that every property takes get their values. */
const WIDE_KEYWORDS: ReadonlyMap<string, Source> = new Map<string, Source>([
  ["inherit", (parent) => parent],
  ["initial", () => INITIAL],
  ["unset", unsetValues],
  ["revert", (parent, defaults) => defaults ?? unsetValues(parent)],
]);

function cascade(
  declarations: readonly Declaration[],
  defaults: Values | undefined,
  parent: Computed,
  environment: Environment,
): Computed {
  const { steps, isQuirky } = environment;
  const custom = declarations.filter(({ property }) => property.startsWith("--"));
  const variables = custom.length > 0 ? new Variables(custom, parent.variables, steps) : parent.variables;
  steps.spend(STYLE_STEPS + declarations.length);
  const values = defaults ? { ...defaults } : unsetValues(parent.values);

  function apply({ keys, read }: Property, written: readonly Part[], context: ReadContext): void {
    const isIndirect = usesVariables(written);
    const value = isIndirect ? withoutSpace(variables.substitute(written) ?? []) : written;
    const size = countParts(value);
    steps.spend(size * (size > MAX_VALUE_PARTS ? size : PART_STEPS) + countFunctions(value) * FUNCTION_STEPS);
    const source = value.length === 1 ? WIDE_KEYWORDS.get(wordOf(value[0])) : undefined;
    const result = source || value.length === 0 ? undefined : read(value, context);
    if (result) Object.assign(values, result);
    // An error that comes from a variable is found too late to fall back on an earlier declaration.
    else if (source || isIndirect) {
      steps.spend(keys.length + INHERITED_KEYS.length);
      copy(keys, (source ?? unsetValues)(parent.values, defaults), values);
    }
  }

  const contextOf = ({ fontSize, color }: Values): ReadContext => ({
    fontSize,
    color,
    isQuirky,
    rootFontSize: parent.rootFontSize,
  });
  const inherited = contextOf(parent.values);
  for (const { property, value } of declarations) {
    if (READ_FIRST.has(property)) apply(PROPERTIES.get(property) as Property, value, inherited);
  }
  const own = contextOf(values);
  for (const { property, value } of declarations) {
    const known = PROPERTIES.get(property);
    if (known && (property === "all" || !READ_FIRST.has(property))) apply(known, value, own);
  }
  values.fontSize = own.fontSize;
  values.color = own.color;
  return { values, variables, rootFontSize: environment.isRoot ? values.fontSize : parent.rootFontSize };
}

/** What the element's animations leave in force once a reader has waited for them. */
function settledFrames(values: Values, { keyframes, steps }: Environment): Declaration[] {
  return values.animationNames.flatMap((name) => {
    const frames = keyframes.get(name);
    if (!frames) return [];
    steps.spend(frames.all.length * PART_STEPS);
    const [start, end] = values.animationDirection.endsWith("reverse")
      ? [frames.last, frames.first]
      : [frames.first, frames.last];
    if (values.animationDelay > PATIENCE_SECONDS) return /backwards|both/.test(values.animationFill) ? start : [];
    if (values.animationPlayState === "paused" || values.animationSeconds > PATIENCE_SECONDS ** 2) return start;
    if (values.animationRepeats) return mostVisible(frames.all);
    return /forwards|both/.test(values.animationFill) ? end : [];
  });
}

/** An animation that repeats shows each frame in turn, so its most opaque one counts. */
function mostVisible(declarations: readonly Declaration[]): Declaration[] {
  const opacityOf = ({ value: [part] }: Declaration): number => (part?.number ?? 0) / (part?.name === "%" ? 100 : 1);
  const opacities = declarations.filter(({ property }) => property === "opacity");
  return opacities.sort((a, b) => opacityOf(a) - opacityOf(b)).slice(-1);
}

/** The style that an element has when the page says nothing about it. */
export function computeDefault(defaults: readonly Declaration[], parent: Computed, environment: Environment): Computed {
  return cascade(defaults, undefined, parent, environment);
}

export function compute(
  { defaults, normal, important }: Cascaded,
  parent: Computed,
  environment: Environment,
): Computed {
  const still = cascade([...normal, ...important], defaults, parent, environment);
  const frames = settledFrames(still.values, environment);
  return frames.length === 0 ? still : cascade([...normal, ...frames, ...important], defaults, parent, environment);
}
