import { MAX_DECODE_DEPTH } from "../limits.js";

/** The text with one layer of percent-encoding undone, then two, and so on. */
export function* percentDecodings(text: string): Generator<string> {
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
