import { defaultSanitizer, GuardedError, type Sanitizer } from "@guarded/sanitize";
import { sanitizeJson } from "@guarded/text";
import { decodeHtml, decodePage } from "../decode.js";
import { toPageResult } from "../page-result.js";
import type { PageOptions, SanitizedPage } from "../types.js";
import type { Download } from "./download.js";
import { sniffFormat } from "./formats.js";
import type { FetchOptions, Format } from "./types.js";

export async function readBody(
  { bytes, contentType: header, format: declared }: Download,
  options: PageOptions & FetchOptions,
): Promise<{ page: SanitizedPage; format: Format }> {
  // Of several charsets, the first counts.
  const contentType = options.encoding ? `;charset=${options.encoding}` : header;
  const format = declared ?? sniffFormat(decodePage(bytes, contentType).text);
  if (format === "html") {
    // The HTML and CSS parsers are slow to load.
    const { sanitizePage } = await import("../index.js");
    return { page: sanitizePage(bytes, { ...options, contentType }), format };
  }
  // A `<meta>` tag that plain text quotes declares nothing.
  const { text, encoding } = decodeHtml(bytes, `${contentType};charset=utf-8`);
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
