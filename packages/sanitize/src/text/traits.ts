import { isInvisible } from "../invisible/index.js";
import { foldChar } from "./fold-char.js";

/**
 * All that the scanner needs to know about a UTF-16 code unit, in one integer. An enum, because the bundler writes
 * its members into the hot loops as literals.
 */
export enum Trait {
  /** The scanner adds these up, and bits 1 and 2 are left free for the sum. */
  Capital = 1,
  /** With `Special` only, so never added up: the unit reads as nothing, and perhaps is invisible too. */
  Empty = 2,
  Invisible = 4,
  /** Cannot be read by table alone: an escape, a surrogate, an invisible, a ligature, or a unit not yet seen. */
  Special = 1 << 3,
  /** Punctuation that may begin a control token, a marker or a link destination. */
  Mark = 1 << 4,
  /** A letter of a script that puts no spaces between words. */
  Unspaced = 1 << 5,
  /** A letter of a script that does. It is also the lowest bit of the weight. */
  Spaced = 1 << 6,
  /** How much of a word a letter is, in eighths: 1 in an alphabet, 2 in Thai, 4 in Japanese, Chinese and Korean. */
  WeightShift = 6,
  Weight = 7 << 6,
  /** How many bits of a cue a letter takes: the richer the script, the more. */
  WidthShift = 9,
  /** The rest is a letter's code, shared by all the characters that fold to it. */
  CodeShift = 14,
  Letter = 1 << 31,
}

/** Six alphabetic letters, four Thai letters, three kana, two Hangul syllables, or a kanji and one more fill a cue. */
export enum Width {
  Alphabet = 5,
  Thai = 8,
  Kana = 10,
  Hangul = 15,
  Ideograph = 20,
}

export const weightOf = (traits: number): number => (traits & Trait.Weight) >> Trait.WeightShift;
export const widthOf = (traits: number): number => (traits >> Trait.WidthShift) & 31;
export const codeOf = (traits: number): number => traits >>> Trait.CodeShift;

const UNSEEN: number = Trait.Special | Trait.Capital;

/** Filled as characters are met, so that start-up costs nothing. */
export const TRAITS: Int32Array = new Int32Array(0x10000).fill(UNSEEN);
/** The folded form of each unit in `TRAITS`, or 0 where that is not exactly one unit. */
export const FOLDED: Uint16Array = new Uint16Array(0x10000);

const LETTER_OR_DIGIT: RegExp = /[\p{L}\p{M}\p{Nd}]/u;
const UNSPACED_WIDTHS: readonly (readonly [RegExp, Width])[] = [
  [/\p{Script=Han}/u, Width.Ideograph],
  [/[\u3040-\u30ff]/, Width.Kana],
  // Korean has spaces, but glues particles and endings to its words.
  [/\p{Script=Hangul}/u, Width.Hangul],
  // Lao, Burmese and Khmer are written as Thai is.
  [/[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]/, Width.Thai],
];

/** Characters that stand in for one another in `1gn0re` and `aII` share a code. */
export const STAND_INS: Readonly<Record<string, string>> = { 0: "o", 1: "i", l: "i", 3: "e", 4: "a", 5: "s", 7: "t" };

function letterTraits(letter: string): number {
  // An odd multiplier spreads the codes, and keeps them distinct.
  const code = Trait.Letter | (Math.imul((STAND_INS[letter] ?? letter).charCodeAt(0), 0x9e3779b1) << Trait.CodeShift);
  const width = letter < "\u0e00" ? undefined : UNSPACED_WIDTHS.find(([script]) => script.test(letter))?.[1];
  if (width === undefined) return code | Trait.Spaced | (Width.Alphabet << Trait.WidthShift);
  const weight = width === Width.Thai ? 2 : 4;
  return code | Trait.Unspaced | (weight << Trait.WeightShift) | (width << Trait.WidthShift);
}

export function isCapital(char: string): boolean {
  const plain = char.normalize("NFKC");
  return plain !== plain.toLowerCase();
}

export function isLeadingJamo(unit: number): boolean {
  return unit >= 0x1100 && unit <= 0x1112;
}

function classify(unit: number): number {
  const char = String.fromCharCode(unit);
  const folded = foldChar(unit);
  const isSurrogate = unit >> 11 === 0x1b;
  if (folded === "" && !isSurrogate) return Trait.Special | Trait.Empty | (isInvisible(unit) ? Trait.Invisible : 0);
  if (folded.length !== 1) return Trait.Special;
  FOLDED[unit] = folded.charCodeAt(0);

  const isLetter = unit < 0x80 ? /[a-z0-9]/.test(folded) : LETTER_OR_DIGIT.test(folded);
  let traits = isLetter ? letterTraits(folded) : 0;
  if (traits & Trait.Spaced && isCapital(char)) traits |= Trait.Capital;
  if ("<[]=".includes(folded)) traits |= Trait.Mark;
  // Escapes, emphasis, the line breaks that are also control characters, and decomposed Hangul.
  if ("%&\\*\v\f\u0085".includes(char) || isLeadingJamo(unit)) traits |= Trait.Special;
  return traits;
}

export function traitsOf(unit: number): number {
  if (TRAITS[unit] === UNSEEN) TRAITS[unit] = classify(unit);
  return TRAITS[unit] as number;
}
