import { createReadStream, fstatSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { GuardedError } from "@guarded/sanitize/url/core";
import { decode, openDecoder, refuseMisreadText } from "./encoding.js";

export const STANDARD_INPUT = "-";

interface ReadOptions {
  /** In UTF-16 code units. Reading stops as soon as the text is longer. */
  maxLength: number;
  /** The limit as the command's users know it, if not in characters. */
  limitName?: string;
  encoding?: string;
}

/** Reads a file, or standard input, as text. */
export async function readText(path: string, options: ReadOptions): Promise<string> {
  const { maxLength, limitName = `${maxLength} characters`, encoding } = options;
  const decoder = await openDecoder(encoding);
  let text = "";
  for await (const chunk of readChunks(path)) {
    text += decode(decoder, chunk);
    if (text.length > maxLength) {
      throw new GuardedError("input_too_large", `The input is too large: the limit is ${limitName}.`);
    }
  }
  text += decode(decoder);
  refuseMisreadText(text, decoder.encoding);
  return text;
}

/** Stops reading soon after `maxBytes`, and leaves the refusal to whoever set that limit. */
export async function readBytes(path: string, maxBytes: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of readChunks(path)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return Buffer.concat(chunks);
}

export async function* readChunks(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === STANDARD_INPUT ? openStandardInput() : createReadStream(path);
  } catch (error) {
    throw unreadable(path === STANDARD_INPUT ? "standard input" : path, error);
  }
}

function openStandardInput(): AsyncIterable<Uint8Array> {
  // `process.stdin` presents a directory as an empty file, which would be reported safe.
  return fstatSync(0).isDirectory() ? createReadStream("", { fd: 0 }) : process.stdin;
}

export function unreadable(name: string, error: unknown): GuardedError {
  const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? "unknown error";
  return new GuardedError("unreadable_file", `Cannot read ${name}: ${cause}.`);
}
