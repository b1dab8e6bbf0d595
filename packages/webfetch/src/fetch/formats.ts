import { GuardedError } from "@guarded/sanitize";
import type { Format } from "./types.js";

const FORMATS: readonly (readonly [RegExp, Format])[] = [
  [/^(?:text\/html|application\/xhtml\+xml)$/, "html"],
  [/^text\/(?:x-)?markdown$/, "markdown"],
  [/^(?:application|text)\/(?:[\w.-]+\+)?json$/, "json"],
  // An event stream never ends.
  [/^text\/(?!event-stream)|^application\/(?:x-ndjson|jsonl)$/, "text"],
];

/** The header is the server's text, so a refusal names the type in our own words. */
const REFUSED: readonly (readonly [RegExp, string])[] = [
  [/^application\/pdf$/, "a PDF"],
  [/^image\//, "an image"],
  [/^(?:audio|video)\//, "audio or video"],
  [/[/+]xml$/, "XML"],
  [/zip|tar$|octet-stream$/, "an archive or binary data"],
];

/** Gives `undefined` if the header names no type, and throws if it names one that is not read. */
export function formatOf(contentType: string): Format | undefined {
  const type = contentType
    .replace(/[;,].*/, "")
    .trim()
    .toLowerCase();
  if (type === "") return undefined;
  const format = FORMATS.find(([pattern]) => pattern.test(type))?.[1];
  if (format === undefined)
    throw unsupported(REFUSED.find(([pattern]) => pattern.test(type))?.[1] ?? "of another type");
  return format;
}

export function sniffFormat(text: string): Format {
  if (text.startsWith("%PDF-")) throw unsupported("a PDF");
  return /^\s*</.test(text) ? "html" : "text";
}

function unsupported(kind: string): GuardedError {
  return new GuardedError(
    "unsupported_content_type",
    `The content is ${kind}. Only HTML, Markdown, text and JSON are read.`,
  );
}
