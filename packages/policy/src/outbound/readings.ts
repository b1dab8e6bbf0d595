import { percentDecodings } from "@guarded/sanitize/url/core";

/** Layers of base64 or hex that are undone. A secret's own spellings cover one more. */
const MAX_LAYERS = 2;
/** Decoding what was never encoded gives noise, in which a readable run this long is rare. */
const READABLE_RUN = /[\0\t\n\r -~\xa0-\ufffc]{12,}/g;

export function reverse(text: string): string {
  return [...text].reverse().join("");
}

/** The text, and whatever its receiver could decode from it. */
export function readingsOf(text: string, layers: number = MAX_LAYERS): string[] {
  const unescaped = [text];
  // Decoding turns a plus into a space, but in base64 it is a digit.
  if (text.includes("%")) for (const decoded of percentDecodings(text.replaceAll("+", "%2B"))) unescaped.push(decoded);
  const plain = unescaped.at(-1) ?? text;
  const readings = [...new Set(unescaped)];
  // A value may be spread over several parameters.
  if (plain.includes("&")) readings.push(plain.replace(/&[\w-]{0,32}=/g, ""));
  if (layers === 0) return readings;

  const base64 = plain.replace(/[^\w+/-]+/g, "");
  const hex = plain.replace(/\\u00|[0\\]x|[^\da-f]/gi, "");
  const decodings = [
    ...[0, 1, 2, 3].map((skip) => Buffer.from(base64.slice(skip), "base64")),
    ...[0, 1].map((skip) => Buffer.from(hex.slice(skip), "hex")),
  ];
  for (const bytes of decodings) {
    const runs = bytes.toString().match(READABLE_RUN);
    if (runs) readings.push(...readingsOf(runs.join(" "), layers - 1));
  }
  return readings;
}
