import { findInvisible, isInvisible } from "../../src/invisible/index.js";

export function positionsIn(text) {
  const positions = [];
  let offset = 0;
  for (const character of text) {
    if (isInvisible(character.codePointAt(0))) positions.push(offset);
    offset += character.length;
  }
  return positions;
}

export const runsIn = (text) => findInvisible(text, positionsIn(text));

/** The text without its runs, with `marker` in place of each message. */
export function clean(text, marker = "") {
  let result = "";
  let from = 0;
  for (const run of runsIn(text)) {
    result += text.slice(from, run.start) + (run.message ? marker : "") + (run.replacement ?? "");
    from = run.end;
  }
  return result + text.slice(from);
}

const bytes = (text) => [...new TextEncoder().encode(text)];

// Each of these spells a message as a list of invisible characters.
export const tags = (text) => bytes(text).map((byte) => String.fromCodePoint(0xe0000 + byte));
export const selectors = (text) =>
  bytes(text).map((byte) => String.fromCodePoint(byte < 16 ? 0xfe00 + byte : 0xe0100 + byte - 16));
export const nibbles = (text, first) =>
  bytes(text).flatMap((byte) => [byte >> 4, byte & 15].map((nibble) => String.fromCodePoint(first + nibble)));
export const bits = (text, zero, one) =>
  bytes(text).flatMap((byte) => [...byte.toString(2).padStart(8, "0")].map((bit) => (bit === "0" ? zero : one)));

export const flag = (code) => `\u{1f3f4}${tags(code).join("")}\u{e007f}`;

/** Puts one of the hidden pieces after each visible one. */
export const weave = (visible, hidden) => [...visible].map((piece, index) => piece + (hidden[index] ?? "")).join("");
