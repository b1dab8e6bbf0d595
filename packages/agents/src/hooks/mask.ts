import { type Fields, isFields } from "../guard/fields.js";

// The sanitizer and provenance read strings, and pass over functions and symbols. So a part that must stay as it is
// waits inside a function, and a text with such parts becomes a list that starts with this symbol.
const PIECES: unique symbol = Symbol("pieces");

const BASE64 = /^(?:data:[\w/+.-]+;base64,)?[A-Za-z\d+/]*={0,2}$/;

/** Cuts a text so that every second piece, starting with the second, is one to keep. */
export type Cutter = (text: string) => string[];

/** A view of a result without its binary fields, and without what `cutters` keep. */
export function mask(value: unknown, cutters: readonly Cutter[], mayBeBinary: boolean = true): unknown {
  if (typeof value === "string") return maskText(value, cutters);
  if (Array.isArray(value)) return value.map((item) => mask(item, cutters, mayBeBinary));
  if (!isFields(value)) return value;
  return mapFields(value, (item, key) =>
    mayBeBinary && isBinary(value, key)
      ? () => item
      : // Structured content reaches the model as text, whatever its fields are called.
        mask(item, cutters, mayBeBinary && key !== "structuredContent"),
  );
}

export function unmask(view: unknown): unknown {
  if (typeof view === "function") return view();
  if (Array.isArray(view)) return view[0] === PIECES ? view.slice(1).map(unmask).join("") : view.map(unmask);
  return isFields(view) ? mapFields(view, unmask) : view;
}

/** Keeps each of `texts` where it appears whole, and a result that is only some lines of one. */
export function keepTexts(texts: readonly string[]): Cutter[] {
  return texts
    .flatMap((text) => [text, text.replaceAll("\n", "\r\n")])
    .map((trusted) => (text) => {
      if (`\n${trusted}\n`.includes(`\n${text.replace(/\n$/, "")}\n`)) return ["", text];
      return text.split(trusted).flatMap((piece, index) => (index === 0 ? [piece] : [trusted, piece]));
    });
}

function maskText(text: string, [cut, ...others]: readonly Cutter[]): unknown {
  if (!cut) return text;
  const pieces = cut(text).map((piece, index) => (index % 2 === 1 ? () => piece : maskText(piece, others)));
  return pieces.length === 1 ? pieces[0] : [PIECES, ...pieces];
}

function isBinary(parent: Fields, key: string): boolean {
  const isNamedSo =
    key === "base64" ||
    key === "blob" ||
    (key === "data" && ("mimeType" in parent || "media_type" in parent)) ||
    (key === "stdout" && parent.isImage === true) ||
    key === "image_data";
  const value = parent[key];
  return isNamedSo && typeof value === "string" && BASE64.test(value);
}

function mapFields(fields: Fields, change: (item: unknown, key: string) => unknown): Fields {
  return Object.fromEntries(Object.entries(fields).map(([key, item]) => [key, change(item, key)]));
}
