import { MAX_DECODE_DEPTH } from "../limits.js";
import type { Sanitizer } from "../types.js";

/** Whether the URL, as it was written or as it will be shown, carries something that `sanitizer` would remove. */
export function hasHiddenMessage(written: string, url: URL, sanitizer: Sanitizer): boolean {
  const { href, hostname } = url;
  // Any edit counts, since a URL cannot be repaired: an escaped marker would make it another address.
  if (sanitizer.sanitize(href, { maxChars: href.length }).text !== href) return true;

  const otherReadings = new Set([
    // Parsing drops invisible characters from the host and turns its other letters into Punycode.
    written,
    ...percentDecodings(href),
    // In prose a dot ends a sentence; in a host it only separates words.
    hostname.replaceAll(".", " "),
  ]);
  otherReadings.delete(href);
  return [...otherReadings].some((reading) => sanitizer.inspect(reading).length > 0);
}

/** Rules see through escapes, but an invisible message is found only in the characters themselves. */
function* percentDecodings(text: string): Generator<string> {
  let decoded = text;
  for (let depth = 0; depth < MAX_DECODE_DEPTH && decoded.includes("%"); depth++) {
    decoded = percentDecode(decoded);
    yield decoded;
  }
}

/** Unlike `decodeURIComponent`, this does not give up on the whole text at one bad escape. */
function percentDecode(text: string): string {
  return new URLSearchParams(`=${text.replaceAll("&", "%26")}`).get("") ?? text;
}
