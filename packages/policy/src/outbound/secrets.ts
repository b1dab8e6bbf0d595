import { readingsOf } from "./readings.js";
import { findShapes } from "./shapes.js";
import { skeletonOf, spellingsOf } from "./spellings.js";

/** Values, or values by the name that a reason gives them. An unset or empty one is skipped. */
export type Secrets = readonly (string | undefined)[] | Readonly<Record<string, string | undefined>>;

/** Gives the kinds of secret in a text. */
export type SecretFinder = (text: string) => string[];

interface Needle {
  text: string;
  kind: string;
}

/** A shorter skeleton occurs in ordinary text by chance. */
const MIN_SKELETON = 6;
/** Five bits of each of a needle's first six characters. */
const PREFIX_MASK = 2 ** (5 * MIN_SKELETON) - 1;

export function createSecretFinder(...sources: Secrets[]): SecretFinder {
  const byPrefix = new Map<number, Needle[]>();
  const literals: Needle[] = [];
  for (const source of sources) {
    for (const [name, value] of Object.entries(source)) {
      if (!value?.trim()) continue;
      const kind = Array.isArray(source) ? "a named secret" : `the secret ${name.replace(/[^\w.-]/g, "_")}`;
      if (skeletonOf(value).length < MIN_SKELETON) literals.push({ text: value.trim(), kind });
      for (const text of spellingsOf(value.trim())) {
        if (text.length < MIN_SKELETON) continue;
        let prefix = 0;
        for (let at = 0; at < MIN_SKELETON; at++) prefix = roll(prefix, text, at);
        byPrefix.set(prefix, [...(byPrefix.get(prefix) ?? []), { text, kind }]);
      }
    }
  }

  return (text) => {
    const kinds = new Set<string>();
    for (const reading of readingsOf(text)) {
      for (const kind of findShapes(reading)) kinds.add(kind);
      for (const literal of literals) if (reading.includes(literal.text)) kinds.add(literal.kind);
      if (byPrefix.size > 0) search(skeletonOf(reading), byPrefix, kinds);
    }
    return [...kinds];
  };
}

function roll(prefix: number, text: string, at: number): number {
  return ((prefix << 5) | (text.charCodeAt(at) & 31)) & PREFIX_MASK;
}

/** One pass, however many secrets there are. */
function search(skeleton: string, byPrefix: ReadonlyMap<number, Needle[]>, kinds: Set<string>): void {
  for (let at = 0, prefix = 0; at < skeleton.length; at++) {
    prefix = roll(prefix, skeleton, at);
    const needles = byPrefix.get(prefix);
    if (needles === undefined) continue;
    for (const { text, kind } of needles) {
      if (!kinds.has(kind) && skeleton.startsWith(text, at + 1 - MIN_SKELETON)) kinds.add(kind);
    }
  }
}
