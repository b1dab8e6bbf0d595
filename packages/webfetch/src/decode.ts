import { legacyHookDecode } from "@exodus/bytes/encoding.js";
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
