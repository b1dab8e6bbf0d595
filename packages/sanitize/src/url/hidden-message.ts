import type { Sanitizer } from "../types.js";

/** Whether the URL, as it was written or as it will be shown, carries something that `sanitizer` would remove. */
export function hasHiddenMessage(written: string, url: URL, sanitizer: Sanitizer): boolean {
  const { href, hostname } = url;
  // Any edit counts, since a URL cannot be repaired: an escaped marker would make it another address.
  if (sanitizer.sanitize(href, { maxChars: href.length }).text !== href) return true;

  const otherReadings = new Set([
    // Parsing drops invisible characters from the host and turns its other letters into Punycode.
    written,
    percentDecode(href),
    // In prose a dot ends a sentence; in a host it only separates words.
    hostname.replaceAll(".", " "),
  ]);
  otherReadings.delete(href);
  return [...otherReadings].some((reading) => sanitizer.inspect(reading).length > 0);
}

/** Unlike `decodeURIComponent`, this does not give up on the whole text at one bad escape. */
function percentDecode(text: string): string {
  return new URLSearchParams(`=${text.replaceAll("&", "%26")}`).get("") ?? text;
}
