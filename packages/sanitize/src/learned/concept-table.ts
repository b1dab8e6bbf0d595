import { compileLists } from "../rules/compile.js";
import { WORD_WEIGHT } from "../rules/pattern.js";
import type { RulePack } from "../rules/types.js";
import { KeyTable } from "../tables/key-table.js";
import { Break, Passage } from "../text/passage.js";
import { Trait } from "../text/traits.js";
import { CONCEPTS } from "./concepts.js";
import { isDigit, mixLetter } from "./letter-hash.js";

/** A key is the upper bits of the hash of a phrase's letters, then these. */
enum Tag {
  Concept = 63,
  /** In place of a concept: a longer phrase starts with these words. */
  GoesOn = 62,
  Stem = 64,
  Capitals = 128,
  Bits = 8,
}

const KEY_BITS: number = 31;
const MIN_STEM: number = 3;
const MAX_PHRASE: number = 40;
const keyOf = (hash: number): number => (hash >>> (Tag.Bits + 1)) << Tag.Bits;

/** Every phrase in `packs` that stands for a concept, with the concept's number. */
export function conceptPhrases(packs: readonly RulePack[]): [phrase: string, concept: number][] {
  return packs.flatMap((pack) => {
    const listOf = compileLists(pack.lists);
    return Object.keys(CONCEPTS).flatMap((name, concept) => {
      const list = listOf(name);
      return list?.kind === "words" ? list.phrases.map((phrase): [string, number] => [phrase, concept]) : [];
    });
  });
}

/** The sorted keys for a `ConceptTable`. They are stored with the weights, which are true of these phrases only. */
export function conceptKeys(phrases: readonly (readonly [phrase: string, concept: number])[]): number[] {
  const keys = new Set<number>();
  for (const [phrase, concept] of phrases) {
    const { chars, breaks, traits, length } = new Passage(phrase);
    let hash = 0;
    for (const [index, char] of chars.entries()) {
      hash = mixLetter(hash, char);
      if (index + 1 < length && (breaks[index + 1] as number) & Break.Word) keys.add(keyOf(hash) | Tag.GoesOn);
    }
    const needsCapitals = phrase.startsWith("=") && (traits[1] ?? 0) & Trait.Capital;
    keys.add(keyOf(hash) | concept | (phrase.endsWith("*") ? Tag.Stem : 0) | (needsCapitals ? Tag.Capitals : 0));
  }
  return [...keys].sort((a, b) => a - b);
}

/** Finds concepts' phrases by hash. A trie of them all would take longer to build than most runs take in all. */
export class ConceptTable extends KeyTable {
  constructor(keys: ArrayLike<number>) {
    super(keys, KEY_BITS);
  }

  /** Calls `found` for each phrase that starts at letter `first` and ends by `last`. */
  match(
    { chars, breaks, traits }: Passage,
    first: number,
    last: number,
    found: (end: number, concept: number) => void,
  ): void {
    let hash = 0;
    for (let end = first + 1; end <= last; end++) {
      hash = mixLetter(hash, chars[end - 1] as number);
      const endsWord = (breaks[end] as number) & Break.Word;
      if (!endsWord && end - first < MIN_STEM) continue;

      const key = keyOf(hash);
      let goesOn = !endsWord;
      for (let row = this.rowFrom(key); this.keyAt(row) >> Tag.Bits === key >> Tag.Bits; row++) {
        const tag = this.keyAt(row);
        if ((tag & Tag.Concept) === Tag.GoesOn) goesOn = true;
        else if (tag & Tag.Stem) {
          let wordEnd = end;
          while (wordEnd < last && !((breaks[wordEnd] as number) & Break.Word)) wordEnd++;
          if (wordEnd - end <= WORD_WEIGHT) found(wordEnd, tag & Tag.Concept);
        } else if (endsWord && !(isDigit(chars[first] as number) && isDigit(chars[end - 1] as number))) {
          if (!(tag & Tag.Capitals) || (traits[end - 1] as number) & Trait.Capital) found(end, tag & Tag.Concept);
        }
      }
      if (!goesOn || end - first > MAX_PHRASE) return;
    }
  }
}
