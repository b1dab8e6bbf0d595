import { hasIso2022Escapes, hasWideCharacters } from "@guarded/review/misread";
import { GuardedError } from "@guarded/sanitize/url/core";
import { usageError } from "./arguments.js";

export async function openDecoder(encoding?: string): Promise<TextDecoder> {
  if (encoding === undefined) return new TextDecoder("utf-8", { fatal: true });
  // Node's own decoder garbles parts of windows-1252 and euc-kr. This one follows the Encoding Standard.
  const standard = await import("@exodus/bytes/encoding.js");
  try {
    return new standard.TextDecoder(encoding, { fatal: true });
  } catch {
    throw usageError("--encoding takes a web encoding, such as utf-16le, shift_jis, euc-jp or windows-1252.");
  }
}

/** Without a chunk, ends the input. */
export function decode(decoder: TextDecoder, chunk?: Uint8Array): string {
  try {
    return decoder.decode(chunk, { stream: chunk !== undefined });
  } catch {
    throw wrongEncoding(decoder.encoding, "it is binary, or in another encoding", "NAME (utf-16le, shift_jis, ...)");
  }
}

/** Some encodings decode as another without an error. The sanitizer would then pass an order that it could not read. */
export function refuseMisreadText(text: string, encoding: string): void {
  if (text.startsWith("\uFFFE")) {
    throw wrongEncoding(encoding, "its byte order mark is reversed", encoding === "utf-16le" ? "utf-16be" : "utf-16le");
  }
  refuseIso2022(text, encoding);
  if (hasWideCharacters(text)) {
    throw wrongEncoding(encoding, "it holds NUL bytes as UTF-16, UTF-32 and binary files do", "utf-16le or utf-16be");
  }
}

export function refuseIso2022(text: string, encoding: string): void {
  if (hasIso2022Escapes(text)) {
    throw wrongEncoding(encoding, "it holds the escape sequences of ISO-2022-JP", "iso-2022-jp");
  }
}

function wrongEncoding(encoding: string, cause: string, suggestion: string): GuardedError {
  return new GuardedError(
    "wrong_encoding",
    `The input is not ${encoding.toUpperCase()} text: ${cause}. Convert it to UTF-8, or pass --encoding ${suggestion}.`,
  );
}
