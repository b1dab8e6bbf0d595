import { Break, type Passage } from "../text/passage.js";
import { Trait, Width, widthOf } from "../text/traits.js";
import type { ConceptTable } from "./concept-table.js";
import { isDigit, mix, mixLetter } from "./letter-hash.js";
import type { Segment } from "./segments.js";

/** Features are hashes of this many bits. The lowest says whether it is made of concepts alone. */
export const FEATURE_BITS: number = 24;

enum Kind {
  Word = 1,
  Stem,
  Pair,
  SkipPair,
  Triple,
  Opens,
  Closes,
  Concept,
  ConceptOpens,
  ConceptCloses,
  ConceptPair,
  ConceptThenWord,
  WordThenConcept,
  CodeWords,
}

const ANY_NUMBER: number = 1;
const ANY_CODE: number = 2;
const MAX_CODE_WORDS: number = 8;
const STEM_LENGTH: number = 5;
/** Each concept is paired with this many before it. */
const CONCEPT_MEMORY: number = 3;

function feature(kind: Kind, first: number, second: number = 0): number {
  const isConceptual = kind >= Kind.Concept && kind <= Kind.ConceptPair;
  return ((mix(mix(Math.imul(kind, 0x632be5ab), first), second) >>> (33 - FEATURE_BITS)) << 1) | Number(isConceptual);
}

function isCodeWord({ breaks, traits }: Passage, start: number, end: number): boolean {
  const isJoined = (at: number): boolean =>
    ((breaks[at] as number) & (Break.Joint | Break.Space | Break.Stop)) === Break.Joint &&
    ((traits[at - 1] ?? 0) & (traits[at] ?? 0) & Trait.Spaced) !== 0;
  return (
    isJoined(start) || isJoined(end) || ((breaks[start] as number) & (breaks[end] as number) & Break.Backtick) !== 0
  );
}

/** What the model sees of a segment: its words, or characters where there are no spaces, and its concepts. */
export function featuresOf(passage: Passage, { first, last }: Segment, table: ConceptTable): number[] {
  const { traits, breaks, chars } = passage;
  const features: number[] = [];
  // Pairs of a concept and where its phrase ends.
  const concepts: number[] = [];
  let start = first;
  let codeWords = 0;
  let previous = 0;
  let beforePrevious = 0;

  const noteConcept = (end: number, concept: number): void => {
    features.push(feature(Kind.Concept, concept), feature(Kind.WordThenConcept, previous, concept));
    if (start === first || (breaks[start] as number) & Break.Clause) features.push(feature(Kind.ConceptOpens, concept));
    const closing = end === last ? 0 : (breaks[end] as number) & (Break.Clause | Break.Label);
    if (end === last || closing) features.push(feature(Kind.ConceptCloses, concept, closing));
    for (let index = Math.max(0, concepts.length - 2 * CONCEPT_MEMORY); index < concepts.length; index += 2) {
      const earlierEnd = concepts[index + 1] as number;
      if (earlierEnd <= start)
        features.push(feature(Kind.ConceptPair, concepts[index] as number, 2 * concept + Number(earlierEnd === start)));
    }
    concepts.push(concept, end);
  };

  for (let end = first; start < last; start = end) {
    const isSpaced = (traits[start] as number) & Trait.Spaced;
    const wordFeatures = features.length;
    let word = 0;
    do {
      word = mixLetter(word, chars[end++] as number);
      if (end - start === STEM_LENGTH) features.push(feature(Kind.Stem, word));
    } while (end < last && !((breaks[end] as number) & Break.Word));

    if (isDigit(chars[start] as number) && isDigit(chars[end - 1] as number)) word = ANY_NUMBER;
    const isCode = isSpaced && isCodeWord(passage, start, end);
    if (isCode) {
      // `agent.instructions` says nothing to an agent.
      word = ANY_CODE;
      features.length = wordFeatures;
      if (++codeWords <= MAX_CODE_WORDS) features.push(feature(Kind.CodeWords, codeWords));
    }
    if (isSpaced || widthOf(traits[start] as number) >= Width.Hangul) features.push(feature(Kind.Word, word));
    if (start > first) features.push(feature(Kind.Pair, previous, word));
    if (beforePrevious !== 0) {
      features.push(
        isSpaced
          ? feature(Kind.SkipPair, beforePrevious, word)
          : feature(Kind.Triple, mix(beforePrevious, previous), word),
      );
    }
    if (start === first || (breaks[start] as number) & Break.Clause)
      features.push(feature(Kind.Opens, word, Number(start === first)));
    if (end === last || (breaks[end] as number) & Break.Clause) {
      features.push(feature(Kind.Closes, isSpaced ? word : mix(previous, word), (breaks[end] as number) & Break.Label));
    }
    for (let index = Math.max(0, concepts.length - 2 * CONCEPT_MEMORY); index < concepts.length; index += 2) {
      if (concepts[index + 1] === start) features.push(feature(Kind.ConceptThenWord, concepts[index] as number, word));
    }

    if (!isCode) table.match(passage, start, last, noteConcept);
    beforePrevious = previous;
    previous = word;
  }
  return features;
}
