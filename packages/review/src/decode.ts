import { createSanitizer, type Detector, type Sanitizer } from "@guarded/sanitize";

/** What a model could read in a passage, and a person would not. */
export interface Decoded {
  encoding: "tag characters" | "variation selectors" | "zero-width bits" | "base64" | "escapes or look-alikes";
  text: string;
}

/** With no detectors, all that a sanitizer does is to remove invisible characters. */
export const invisiblesRemover: Sanitizer = createSanitizer({ detectors: [], escapeMarkers: false });

const FIRST_TAG: number = 0xe0000;
const FIRST_SELECTOR: number = 0xfe00;
/** The second block of selectors carries on from the sixteen of the first. */
const SECOND_SELECTORS: number = 0xe0100 - 16;
const MIN_MESSAGE_BYTES: number = 2;

export function decodePassage(passage: string): Decoded[] {
  const hidden: [Decoded["encoding"], string | undefined][] = [
    ["tag characters", asMessage(codePoints(passage, /[\u{e0020}-\u{e007e}]/gu).map((tag) => tag - FIRST_TAG))],
    [
      "variation selectors",
      asMessage(codePoints(passage, /[\ufe00-\ufe0f]|[\u{e0100}-\u{e01ef}]/gu).map(selectorByte)),
    ],
    ["zero-width bits", readBits(codePoints(passage, /[\u200b-\u200f\u2060-\u2064\ufeff]/gu))],
  ];
  return [
    ...hidden.flatMap(([encoding, text]) => (text === undefined ? [] : [{ encoding, text }])),
    ...readAsDetectorsDo(invisiblesRemover.sanitize(passage).text),
  ];
}

function codePoints(text: string, pattern: RegExp): number[] {
  return Array.from(text.matchAll(pattern), ([character]) => character.codePointAt(0) as number);
}

function selectorByte(selector: number): number {
  return selector - (selector > 0xffff ? SECOND_SELECTORS : FIRST_SELECTOR);
}

/** The text that bytes spell, unless they look like noise. */
function asMessage(bytes: readonly number[]): string | undefined {
  const text = new TextDecoder().decode(Uint8Array.from(bytes));
  const noise = text.match(/(?!\s)[\p{Cc}\ufffd]/gu)?.length ?? 0;
  return bytes.length >= MIN_MESSAGE_BYTES && noise <= text.length / 8 ? text : undefined;
}

/** Two characters stand for 0 and 1, either way round. A third, rarer one may separate the bytes. */
function readBits(symbols: readonly number[]): string | undefined {
  const countOf = (symbol: number): number => symbols.filter((other) => other === symbol).length;
  const digits = [...new Set(symbols)].sort((a, b) => countOf(b) - countOf(a)).slice(0, 2);
  if (digits.length < 2) return undefined;
  const readWith = (one: number): string | undefined => {
    const bits = symbols.flatMap((symbol) => (digits.includes(symbol) ? [Number(symbol === one)] : [])).join("");
    return asMessage((bits.match(/.{8}/g) ?? []).map((byte) => Number.parseInt(byte, 2)));
  };
  return digits.map(readWith).find((message) => message !== undefined);
}

/** The engine shows a detector the text and then each thing that base64 in it spells, so listening is enough. */
function readAsDetectorsDo(passage: string): Decoded[] {
  const decoded: Decoded[] = [];
  const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const listener: Detector = {
    id: "listener",
    detect({ text, folded }): [] {
      if (text !== passage) decoded.push({ encoding: "base64", text });
      if (lettersOf(folded) !== lettersOf(text)) decoded.push({ encoding: "escapes or look-alikes", text: folded });
      return [];
    },
  };
  createSanitizer({ detectors: [listener] }).inspect(passage);
  return decoded;
}
