import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { GuardedError } from "@guarded/sanitize";
import sniffEncoding from "html-encoding-sniffer";

export interface DecodedPage {
  text: string;
  encoding: string;
}

/** Reads bytes as a browser does: by their byte order mark, the transport's charset, or a `<meta>` tag. */
export function decodePage(bytes: Uint8Array, contentType: string = ""): DecodedPage {
  const transportLayerEncodingLabel = /;\s*charset\s*=\s*["']?([^\s"';]+)/i.exec(contentType)?.[1];
  const encoding = sniffEncoding(bytes, { transportLayerEncodingLabel, defaultEncoding: "UTF-8" }).toLowerCase();
  return { text: legacyHookDecode(bytes, encoding), encoding };
}

/** The sniffer reads the first kilobyte only. Browsers also obey a later declaration, and that of XHTML. */
const LATE_DECLARATION: RegExp =
  /<(?:meta\s[^<>]{0,200}?charset|\?xml\s[^<>]{0,40}?encoding)\s{0,9}=\s{0,9}["']?(?!utf-16)([\w-]+)/i;

const countIn = (text: string, pattern: RegExp): number => text.length - text.replace(pattern, "").length;

/** A few bad bytes are damage. More are another encoding, in which the sanitizer could not read an order. */
function isMisread(text: string): boolean {
  if (text.includes("\x1b$B")) return true;
  if (text.includes("\0") && countIn(text, /\0+/g) > Math.max(2, text.length / 8)) return true;
  return text.includes("\uFFFD") && countIn(text, /\uFFFD+/g) > countIn(text, /\P{ASCII}+/gu) / 3;
}

/** In Western text accents and quotation marks stand alone. In other scripts whole words are outside ASCII. */
function isWestern(text: string): boolean {
  return !isMisread(text) && countIn(text, /\P{ASCII}{2,}/gu) < countIn(text, /\P{ASCII}+/gu) / 3;
}

export function decodeHtml(bytes: Uint8Array, contentType: string | undefined): DecodedPage {
  let page = decodePage(bytes, contentType);
  if (!isMisread(page.text)) return page;
  const late = LATE_DECLARATION.exec(page.text)?.[1];
  if (late) page = decodePage(bytes, `${contentType ?? ""}; charset=${late}`);
  if (!isMisread(page.text)) return page;
  const western = decodePage(bytes, "; charset=windows-1252");
  if (page.encoding === "utf-8" && isWestern(western.text)) return western;
  throw new GuardedError(
    "wrong_encoding",
    `The page is not ${page.encoding.toUpperCase()} text: it is binary, or in an encoding that it does not declare. Name the encoding with --encoding, or as the charset of contentType.`,
  );
}
