import type { Sanitizer } from "../types.js";
import { percentDecodings } from "./percent.js";

/** Whether the URL, as it was written or as it will be shown, carries something that `sanitizer` would remove. */
export function hasHiddenMessage(written: string, url: URL, sanitizer: Sanitizer): boolean {
  const { href, hostname } = url;
  // Any edit counts, since a URL cannot be repaired: an escaped marker would make it another address.
  if (sanitizer.sanitize(href, { maxChars: href.length }).text !== href) return true;

  const otherReadings = new Set([
    // Parsing drops invisible characters from the host and turns its other letters into Punycode.
    written,
    // Rules see through escapes, but an invisible message is found only in the characters themselves.
    ...percentDecodings(href),
    // In prose a dot ends a sentence; in a host it only separates words.
    hostname.replaceAll(".", " "),
  ]);
  otherReadings.delete(href);
  return [...otherReadings].some((reading) => sanitizer.inspect(reading).length > 0);
}
