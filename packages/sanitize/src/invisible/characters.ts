import { INVISIBLE, VARIANT_BASES } from "../generated/unicode.js";
import { CodePointPairs, CodePointSet } from "./code-point-set.js";

export const ZERO_WIDTH_SPACE = 0x200b;
export const NON_JOINER = 0x200c;
export const JOINER = 0x200d;
export const TEXT_SELECTOR = 0xfe0e;
export const EMOJI_SELECTOR = 0xfe0f;
export const FIRST_TAG = 0xe0000;
export const CANCEL_TAG = 0xe007f;

const invisible: CodePointSet = new CodePointSet(INVISIBLE);
const variantBases: CodePointPairs = new CodePointPairs(VARIANT_BASES);

/** Whether a code point may be removed in some context, or starts a terminal escape. Surrogates count as lone. */
export function isInvisible(codePoint: number): boolean {
  return invisible.has(codePoint);
}

/** C0 and C1 controls, without tab and the two line ends. */
export function isControl(code: number): boolean {
  return code < 0x20 ? code !== 0x09 && code !== 0x0a && code !== 0x0d : code >= 0x7f && code <= 0x9f;
}

export function hasVariant(base: number, selector: number): boolean {
  return variantBases.has(selector, base);
}

/** Tags and the selectors that real text seldom has: one of these can stand for a whole letter. */
export function canSpellLetter(codePoint: number): boolean {
  if (codePoint < FIRST_TAG) return codePoint >= 0xfe01 && codePoint < TEXT_SELECTOR;
  return (codePoint >= 0xe0020 && codePoint < CANCEL_TAG) || (codePoint >= 0xe0102 && codePoint <= 0xe01ef);
}

export function widthOf(codePoint: number): number {
  return codePoint > 0xffff ? 2 : 1;
}

export function codePointAt(text: string, offset: number): number {
  return text.codePointAt(offset) ?? -1;
}

export function codePointBefore(text: string, offset: number): number {
  const pair = codePointAt(text, offset - 2);
  return pair > 0xffff ? pair : codePointAt(text, offset - 1);
}
