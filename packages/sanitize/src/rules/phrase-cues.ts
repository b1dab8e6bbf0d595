import { CUE_BITS, cueOf, extendWord, roll } from "../text/cues.js";
import { type Passage, WORD } from "../text/passage.js";
import { IDEOGRAPH_WIDTH, SPACED, WIDTH } from "../text/traits.js";
import { COMMON_WORDS } from "./common-words.js";
import { spellingsOf } from "./phrase-trie.js";

export interface Cue {
  value: number;
  /** A guess at how often ordinary text has it. */
  cost: number;
}

const ROLLING_COST: number = 1;
const SHORT_WORD_COST: number = 2;
export const COMMON_COST: number = 1_000;

let common: Set<number> | undefined;

/** Cues of which the scanner reports one wherever `phrase` occurs, or `undefined` if it is too short to have any. */
export function phraseCues(phrase: string): Cue[] | undefined {
  common ??= new Set(
    COMMON_WORDS.split(/\s+/)
      .flatMap(spellingsOf)
      .flatMap((spelling) => candidates(spelling, false).map((cue) => cue.value)),
  );
  const cues: Cue[] = [];
  for (const spelling of spellingsOf(phrase)) {
    let best: Cue | undefined;
    for (const cue of candidates(spelling, phrase.endsWith("*"))) {
      if (common.has(cue.value)) cue.cost = COMMON_COST;
      if (best === undefined || cue.cost < best.cost) best = cue;
    }
    if (best === undefined) return undefined;
    cues.push(best);
  }
  return cues;
}

function candidates(spelling: Passage, isStem: boolean): Cue[] {
  const { traits, breaks, length } = spelling;
  const cues: Cue[] = [];
  for (let first = 0; first < length; first++) {
    const rolling = rollingCue(spelling, first);
    if (rolling) cues.push(rolling);
    if (!((breaks[first] as number) & WORD && (traits[first] as number) & SPACED)) continue;

    let hash = 0;
    let end = first;
    do hash = extendWord(hash, traits[end++] as number);
    while (!((breaks[end] as number) & WORD));
    // The scanner keeps lone letters for spelled-out words, and a stem's word has no known end.
    const isUsable = end - first > 1 && !(isStem && end === length);
    if (isUsable) cues.push({ value: cueOf(hash), cost: SHORT_WORD_COST + 1 / (end - first) });
  }
  return cues;
}

function rollingCue({ traits, breaks, length }: Passage, first: number): Cue | undefined {
  let hash = 0;
  let bits = 0;
  let end = first;
  // The start of a word says more than its ending, and an ideograph more than kana.
  let cost = (breaks[first] as number) & WORD ? ROLLING_COST : ROLLING_COST + 0.2;
  while (bits < CUE_BITS && end < length) {
    const letter = traits[end] as number;
    if (end > first && letter & SPACED && (breaks[end] as number) & WORD) cost += 0.25;
    if ((letter & WIDTH) === IDEOGRAPH_WIDTH) cost -= 0.2;
    hash = roll(hash, letter);
    bits += letter & WIDTH;
    end++;
  }
  // Where a spaced word runs into unspaced text, the scanner looks the word up instead.
  const endsSpacedWord = (traits[end - 2] ?? 0) & ~(traits[end - 1] as number) & SPACED;
  return bits < CUE_BITS || endsSpacedWord ? undefined : { value: cueOf(hash), cost };
}
