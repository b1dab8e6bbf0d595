import { CueHash, cueOf, endWord, roll } from "../text/cues.js";
import { Break, type Passage } from "../text/passage.js";
import { Trait, Width, widthOf } from "../text/traits.js";
import { rateOf } from "./cue-rates.js";
import { WORD_WEIGHT } from "./pattern.js";
import { spellingsOf } from "./phrase-trie.js";

export interface Cue {
  value: number;
  /** Occurrences in a million characters of ordinary text. */
  rate: number;
  /** The most letters of the phrase that come after it. */
  tail: number;
  /** The last five letters of a longer word. It is lost when words are run together, so no phrase relies on it. */
  isEnding?: boolean;
}

/** A guess for the start of a word that is too short to have been measured. It triples for each missing letter. */
const FIVE_LETTER_STEM_RATE: number = 8;

/**
 * Cues of which the scanner reports one wherever `phrase` occurs, or `undefined` if it is too short to have any.
 * A cue in `chosen` costs nothing more, so the forms of one word come to share theirs.
 */
export function phraseCues(phrase: string, chosen?: ReadonlySet<number>): Cue[] | undefined {
  const cost = (cue: Cue): number => (chosen?.has(cue.value) ? cue.rate / 1_000 : cue.rate);
  const cheapest: Cue[] = [];
  for (const spelling of spellingsOf(phrase)) {
    const cues = cuesIn(spelling, phrase.endsWith("*")).filter(
      (cue) => !cue.isEnding && (phrase.startsWith("=") || !(cue.value & CueHash.Capitals)),
    );
    if (cues.length === 0) return undefined;
    cheapest.push(cues.reduce((best, cue) => (cost(cue) < cost(best) ? cue : best)));
  }
  return cheapest;
}

/** Every cue that the scanner would compute for these letters, wherever they stand. */
export function cuesIn({ traits, breaks, length }: Passage, isStem: boolean): Cue[] {
  const cues: Cue[] = [];
  for (let first = 0; first < length; first++) {
    const isSpaced = (traits[first] as number) & Trait.Spaced;
    let hash = 0;
    let bits = 0;
    let end = first;
    do {
      const letter = traits[end++] as number;
      hash = roll(hash, letter);
      bits += widthOf(letter);
    } while (
      bits < CueHash.Bits &&
      end < length &&
      (isSpaced ? !((breaks[end] as number) & Break.Word) : (traits[end] as number) & Trait.Unspaced)
    );

    const tail = length - end + (isStem ? WORD_WEIGHT : 0);
    const isShort = bits < CueHash.Bits;
    // The scanner keeps lone letters for words that are spelled out.
    const isWord = isSpaced && (breaks[first] as number) & Break.Word && end - first > 1;
    const isEnding = isSpaced && bits + Width.Alphabet === CueHash.Bits && !(isStem && end === length);
    if (isShort && !isWord && !isEnding) continue;
    if (isShort && isStem && end === length) {
      cues.push({ value: cueOf(hash), rate: FIVE_LETTER_STEM_RATE * 3 ** (5 - (end - first)), tail });
    } else {
      const value = cueOf(isShort ? endWord(hash) : hash);
      cues.push({
        value,
        rate: rateOf(value),
        tail,
        isEnding: isShort && !isWord,
      });
      if (isShort && isWord && ((traits[end - 1] as number) | (traits[end - 2] as number)) & Trait.Capital) {
        cues.push({
          value: value | CueHash.Capitals,
          rate: Math.min(rateOf(value | CueHash.Capitals), rateOf(value) * 0.9),
          tail,
        });
      }
    }
  }
  return cues;
}
