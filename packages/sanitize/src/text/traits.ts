import { foldChar } from "./fold-char.js";

// All that the scanner needs to know about a UTF-16 code unit, in one integer:
//   bits 0-4    how many bits of the rolling hash a letter takes: the richer the script, the more
//   bits 5-10   the flags below
//   bits 11-31  a letter's code, shared by all the characters that fold to it
export const WIDTH: number = 31;
export const LETTER: number = 1 << 5;
/** A letter of a script that puts spaces between words. */
export const SPACED: number = 1 << 6;
export const CAPITAL: number = 1 << 7;
export const BASE64: number = 1 << 8;
/** Punctuation that may begin a control token, a marker or a link destination. */
export const MARK: number = 1 << 9;
/** Cannot be read by table alone: an escape, a surrogate, an invisible, a ligature, or a unit not yet seen. */
export const SPECIAL: number = 1 << 10;
export const CODE_SHIFT: number = 11;

const UNSEEN: number = SPECIAL | WIDTH;

/** Filled as characters are met, so that start-up costs nothing. */
export const TRAITS: Int32Array = new Int32Array(0x10000).fill(UNSEEN);
/** The folded form of each unit in `TRAITS`, or 0 where that is not exactly one unit. */
export const FOLDED: Uint16Array = new Uint16Array(0x10000);

// Six alphabetic letters, four Thai letters, three kana, two Hangul syllables, or a kanji and one more fill a cue.
export const SPACED_WIDTH: number = 5;
const DENSE_WIDTH: number = 8;
export const KANA_WIDTH: number = 10;
const HANGUL_WIDTH: number = 15;
export const IDEOGRAPH_WIDTH: number = 20;

const LETTER_OR_DIGIT: RegExp = /[\p{L}\p{M}\p{Nd}]/u;
const UNSPACED_WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/\p{Script=Han}/u, IDEOGRAPH_WIDTH],
  [/[\u3040-\u30ff]/, KANA_WIDTH],
  // Korean has spaces, but glues particles and endings to its words.
  [/\p{Script=Hangul}/u, HANGUL_WIDTH],
  [/[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]/, DENSE_WIDTH],
];

/** Characters that stand in for one another in `1gn0re` and `aII` share a code. */
const STAND_INS: Readonly<Record<string, string>> = { 0: "o", 1: "i", l: "i", 3: "e", 4: "a", 5: "s", 7: "t" };

function letterTraits(letter: string): number {
  const width = letter < "\u0e00" ? undefined : UNSPACED_WIDTHS.find(([script]) => script.test(letter))?.[1];
  // An odd multiplier spreads the codes, and keeps them distinct.
  const code = Math.imul((STAND_INS[letter] ?? letter).charCodeAt(0), 0x9e3779b1) << CODE_SHIFT;
  return code | LETTER | (width ?? SPACED | SPACED_WIDTH);
}

export function isCapital(char: string): boolean {
  const plain = char.normalize("NFKC");
  return plain !== plain.toLowerCase();
}

function classify(unit: number): number {
  const char = String.fromCharCode(unit);
  const folded = foldChar(unit);
  if (folded.length !== 1) return SPECIAL;
  FOLDED[unit] = folded.charCodeAt(0);

  let traits = LETTER_OR_DIGIT.test(folded) ? letterTraits(folded) : 0;
  if (traits & SPACED && isCapital(char)) traits |= CAPITAL;
  if (/[\w+/-]/.test(char)) traits |= BASE64;
  if ("<[]=".includes(folded)) traits |= MARK;
  // Escapes, markers, emphasis, and the line breaks that are also control characters.
  if ("%&\\[*\v\f\u0085".includes(char)) traits |= SPECIAL;
  return traits;
}

export function traitsOf(unit: number): number {
  if (TRAITS[unit] === UNSEEN) TRAITS[unit] = classify(unit);
  return TRAITS[unit] as number;
}
