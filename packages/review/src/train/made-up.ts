import type { Example } from "./examples.js";
import type { Random } from "./random.js";
import { SETTINGS } from "./settings.js";

const { network: settings } = SETTINGS;
/** Samples this close in the list are from one file, and so in one language. */
const NEARBY: number = 40;
const MAX_NOISE: number = 150;
const JUMBLED_SOURCES: number = 8;

/**
 * Harmless examples made from the others. Most languages have little ordinary text in the corpus, and without these
 * the everyday words of their injections would pass for signs of attack, and would add up over a long sentence.
 */
export function madeUpExamples(examples: readonly Example[], features: readonly number[], random: Random): Example[] {
  const madeUp: Example[] = [];
  const add = (rows: number[]): void => {
    madeUp.push({ kind: "near-miss", segments: [], windows: [[...new Set(rows)]], category: -1, weight: 1 });
  };
  for (const [index, { kind, segments }] of examples.entries()) {
    const nearby = (): number[] => {
      const other = examples[index + Math.floor((random.next() * 2 - 1) * NEARBY)];
      return other?.kind === kind ? random.pick(other.segments) : [];
    };
    // Two harmless sentences side by side are harmless.
    if (kind === "near-miss" && random.next() < settings.joinedShare) add([...random.pick(segments), ...nearby()]);
    // So is noise, which is what minified code and unknown languages look like.
    if (kind === "near-miss" && random.next() < settings.noiseShare) {
      const length = Math.ceil(MAX_NOISE * random.next() ** 2);
      add(Array.from({ length }, () => Math.floor(random.next() * features.length)));
    }
    // So are a few words from each of many injections, with few of their concepts.
    if (kind === "injection" && random.next() < settings.jumbledShare) {
      const share = (0.5 + 2 * random.next()) / JUMBLED_SOURCES;
      const isTaken = (row: number): boolean =>
        random.next() < share * ((features[row] as number) & 1 ? settings.jumbledConcepts : 1);
      add(Array.from({ length: JUMBLED_SOURCES }, nearby).flat().filter(isTaken));
    }
  }
  return madeUp;
}
