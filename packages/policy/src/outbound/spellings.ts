import { reverse } from "./readings.js";

const BASE32 = "abcdefghijklmnopqrstuvwxyz234567";

/** Letters and digits in one case: what is left of a text after separators or a host name have had their way. */
export function skeletonOf(text: string): string {
  if (!/[^\0-\x7f]/.test(text)) return text.toLowerCase().replace(/[^a-z\d]+/g, "");
  // Upper case, because the lower case of a sigma depends on what follows it.
  return text
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}]+/gu, "")
    .toUpperCase()
    .toLowerCase()
    .replaceAll("ς", "σ");
}

/** The skeletons of a secret under each single encoding, forwards and backwards. */
export function spellingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const encoded = [
    secret,
    bytes.toString("hex"),
    encodeURIComponent(bytes.toString()),
    ...atEveryAlignment(bytes, 6, 3, (padded) => padded.toString("base64")),
    ...atEveryAlignment(bytes, 5, 5, toBase32),
  ].map(skeletonOf);
  const backwards = Buffer.from(reverse(secret));
  const encodedBackwards = [
    backwards.toString("hex"),
    ...atEveryAlignment(backwards, 6, 3, (padded) => padded.toString("base64")),
  ];
  return [...new Set([...encoded, ...encoded.map(reverse), ...encodedBackwards.map(skeletonOf)])];
}

/** The digits that depend on `bytes` alone, wherever in a group they start. */
function atEveryAlignment(
  bytes: Buffer,
  bitsPerDigit: number,
  group: number,
  encode: (padded: Buffer) => string,
): string[] {
  return Array.from({ length: group }, (_, offset) =>
    encode(Buffer.concat([Buffer.alloc(offset), bytes])).slice(
      Math.ceil((offset * 8) / bitsPerDigit),
      Math.floor(((offset + bytes.length) * 8) / bitsPerDigit),
    ),
  );
}

function toBase32(bytes: Buffer): string {
  let digits = "";
  let buffer = 0;
  let bits = 0;
  for (const byte of bytes) {
    buffer = (buffer << 8) | byte;
    for (bits += 8; bits >= 5; bits -= 5) digits += BASE32[(buffer >>> (bits - 5)) & 31];
  }
  return digits;
}
