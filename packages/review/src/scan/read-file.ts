import { createHash } from "node:crypto";
import { closeSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { MAX_INPUT_LENGTH } from "@guarded/sanitize";
import { decodeUtf8 } from "../files.js";
import { hasIso2022Escapes, hasWideCharacters } from "../misread/index.js";
import { isBinary, utf16Of } from "./file-kinds.js";
import type { CheckOptions, UnreadPath } from "./types.js";

export type FileContent =
  | { kind: "text"; text: string; bytes: number }
  | { kind: "binary" }
  /** `text` is as much as can be made out. It may show a finding, but never that there is none. */
  | ({ kind: "unread"; text?: string } & Omit<UnreadPath, "file">);

const CHUNK_BYTES: number = 2 ** 20;

export function readContent(file: string, decoder: CheckOptions["decoder"]): FileContent {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, "r");
    if (fstatSync(descriptor).size > MAX_INPUT_LENGTH) return readOversized(file, descriptor);
    return decodeContent(file, readFileSync(descriptor), decoder);
  } catch {
    return { kind: "unread", reason: "unreadable" };
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function decodeContent(file: string, bytes: Buffer, decoder: CheckOptions["decoder"]): FileContent {
  let text = unlessMisread(decodeUtf8(bytes));
  if (text === undefined && isBinary(file, bytes)) return { kind: "binary" };
  text ??= unlessMisread(decodeWith(decoder, bytes));
  if (text !== undefined) return { kind: "text", text, bytes: bytes.length };
  return {
    kind: "unread",
    reason: "wrong_encoding",
    fingerprint: createHash("sha256").update(bytes).digest("hex"),
    // The controls among undecoded bytes are no hidden message.
    text: new TextDecoder(utf16Of(bytes)).decode(bytes).replace(/(?!\s)\p{Cc}/gu, "\ufffd"),
  };
}

function unlessMisread(text: string | undefined): string | undefined {
  if (text === undefined || text.startsWith("\ufffe")) return undefined;
  return hasIso2022Escapes(text) || hasWideCharacters(text) ? undefined : text;
}

function decodeWith(decoder: CheckOptions["decoder"], bytes: Buffer): string | undefined {
  try {
    return decoder?.decode(bytes);
  } catch {
    return undefined;
  }
}

function readOversized(file: string, descriptor: number): FileContent {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const next = (): Buffer => buffer.subarray(0, readSync(descriptor, buffer));
  let chunk = next();
  if (chunk.includes(0) && isBinary(file, chunk)) return { kind: "binary" };
  const hash = createHash("sha256");
  for (; chunk.length > 0; chunk = next()) hash.update(chunk);
  return { kind: "unread", reason: "too_large", fingerprint: hash.digest("hex") };
}
