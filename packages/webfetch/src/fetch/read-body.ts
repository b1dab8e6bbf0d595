import { defaultSanitizer, GuardedError, type Sanitizer } from "@guarded/sanitize";
import { sanitizeJson } from "@guarded/text";
import { decodePage } from "../decode.js";
import { toPageResult } from "../page-result.js";
import type { PageOptions, SanitizedPage } from "../types.js";
import type { Download } from "./download.js";
import { refuseBinary, sniffFormat } from "./formats.js";
import type { Format } from "./types.js";

export async function readBody(
  { bytes, contentType, format: declared }: Download,
  options: PageOptions,
): Promise<{ page: SanitizedPage; format: Format }> {
  // The server's charset comes first. The one added here keeps a `<meta>` tag quoted in plain text from counting.
  const decode = (): ReturnType<typeof decodePage> => decodePage(bytes, `${contentType};charset=utf-8`);
  const format = declared ?? sniffFormat(decode().text);
  if (format === "html") {
    // The HTML and CSS parsers are slow to load.
    const { sanitizePage } = await import("../index.js");
    return { page: sanitizePage(bytes, { ...options, contentType }), format };
  }
  const { text, encoding } = decode();
  refuseBinary(text);
  const json = format === "json" ? readJson(text, encoding, options) : undefined;
  if (json) return { page: json, format };
  return { page: toPageResult({ text, encoding }, options), format: format === "json" ? "text" : format };
}

/** String by string, so that escapes hide nothing and the result still parses. Gives `undefined` if it is not JSON. */
function readJson(json: string, encoding: string, options: PageOptions): SanitizedPage | undefined {
  const { sanitizer = defaultSanitizer } = options;
  const keepingMarkers: Sanitizer = {
    ...sanitizer,
    sanitize: (text, overrides) => sanitizer.sanitize(text, { ...overrides, escapeMarkers: false }),
  };
  try {
    const { value, flags } = sanitizeJson(json, { sanitizer, maxChars: Number.POSITIVE_INFINITY });
    return toPageResult({ text: value, encoding, flags: [flags] }, { ...options, sanitizer: keepingMarkers });
  } catch (error) {
    if (error instanceof GuardedError && error.code === "invalid_json") return undefined;
    throw error;
  }
}
