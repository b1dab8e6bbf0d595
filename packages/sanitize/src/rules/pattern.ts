/** A parsed pattern. Nothing in it repeats, so a match has a greatest length, `weight`. */
export type Pattern = Words | Sequence | Choice | Optional | Gap | Boundary | Exclusion;

interface Measured {
  /** The greatest weight of letters that a match can cover or depend on. */
  weight: number;
  /** The number of nodes, with every use of a list counted. Matching time is proportional to it. */
  size: number;
  crossesSentences: boolean;
}

/** Any one of some phrases. A phrase may start with `=` (exact) or end with `*` (a stem). */
export interface Words extends Measured {
  kind: "words";
  phrases: readonly string[];
}

export interface Sequence extends Measured {
  kind: "sequence";
  parts: readonly Pattern[];
}

export interface Choice extends Measured {
  kind: "choice";
  options: readonly Pattern[];
}

export interface Optional extends Measured {
  kind: "optional";
  inner: Pattern;
}

export interface Gap extends Measured {
  kind: "gap";
  words: number;
}

export interface Boundary extends Measured {
  kind: "boundary";
  /** One of a passage's kinds of break. */
  mask: number;
}

export interface Exclusion extends Measured {
  kind: "exclusion";
  inner: Pattern;
  looksBack: boolean;
}

/** What a gap allows for each word on average, and a stem for the rest of its word. */
export const WORD_WEIGHT: number = 8;

const DENSE_SCRIPT: RegExp = /[\u0e00-\uffff]/;

const sum = (parts: readonly Pattern[], key: "weight" | "size"): number =>
  parts.reduce((total, part) => total + part[key], 0);
const anyCrosses = (parts: readonly Pattern[]): boolean => parts.some((part) => part.crossesSentences);

export function words(phrases: readonly string[]): Words {
  let weight = 0;
  for (const phrase of phrases) {
    weight = Math.max(
      weight,
      phrase.length * (DENSE_SCRIPT.test(phrase) ? 4 : 1) + (phrase.endsWith("*") ? WORD_WEIGHT : 1),
    );
  }
  return { kind: "words", phrases, weight, size: 1, crossesSentences: false };
}

export function sequence(items: readonly Pattern[]): Pattern {
  if (items.length === 1) return items[0] as Pattern;
  const parts = items.flatMap((item) => (item.kind === "sequence" ? item.parts : [item]));
  // A boundary in the middle may be a full stop.
  const crossesSentences = anyCrosses(parts) || parts.slice(1, -1).some((part) => part.kind === "boundary");
  return { kind: "sequence", parts, weight: sum(parts, "weight"), size: sum(parts, "size") + 1, crossesSentences };
}

/** Plain alternatives are gathered into one `Words`, which is matched in one step however many there are. */
export function choice(items: readonly Pattern[]): Pattern {
  if (items.length === 1) return items[0] as Pattern;
  const flat = items.flatMap((item) => (item.kind === "choice" ? item.options : [item]));
  const phrases = flat.flatMap((item) => (item.kind === "words" ? item.phrases : []));
  const options = [...(phrases.length > 0 ? [words(phrases)] : []), ...flat.filter((item) => item.kind !== "words")];
  if (options.length === 1) return options[0] as Pattern;
  const weight = options.reduce((most, option) => Math.max(most, option.weight), 0);
  return { kind: "choice", options, weight, size: sum(options, "size") + 1, crossesSentences: anyCrosses(options) };
}

export function optional(inner: Pattern): Optional {
  const { weight, size, crossesSentences } = inner;
  return { kind: "optional", inner, weight, size: size + 1, crossesSentences };
}

export function gap(count: number, crossesSentences: boolean): Gap {
  return { kind: "gap", words: count, weight: (count + 1) * WORD_WEIGHT, size: 1, crossesSentences };
}

export function boundary(mask: number): Boundary {
  return { kind: "boundary", mask, weight: 0, size: 1, crossesSentences: false };
}

export function exclusion(inner: Pattern, looksBack: boolean): Exclusion {
  const { weight, size, crossesSentences } = inner;
  return { kind: "exclusion", inner, looksBack, weight, size: size + 1, crossesSentences };
}

export function containsExclusion(pattern: Pattern): boolean {
  switch (pattern.kind) {
    case "exclusion":
      return true;
    case "sequence":
      return pattern.parts.some(containsExclusion);
    case "choice":
      return pattern.options.some(containsExclusion);
    case "optional":
      return containsExclusion(pattern.inner);
    default:
      return false;
  }
}
