import { STAND_INS } from "../text/traits.js";

const DIGIT_AS_LETTER: readonly number[] = Array.from("0123456789", (digit) =>
  (STAND_INS[digit] ?? digit).charCodeAt(0),
);

export function isDigit(char: number): boolean {
  return char >= 0x30 && char <= 0x39;
}

export function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/** Unlike a letter's code, this tells "l" from "i": the model has to know "AI" from "Al". */
export function mixLetter(hash: number, char: number): number {
  return mix(hash, isDigit(char) ? (DIGIT_AS_LETTER[char - 0x30] as number) : char);
}
