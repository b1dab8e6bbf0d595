import { isUtf8 } from "node:buffer";
import { type Dirent, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { GuardedError } from "@guarded/sanitize";

export function reading<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    // Node's message goes on to name the system call, and the path again.
    throw new GuardedError("unreadable_file", `Cannot read ${path}: ${(error as Error).message.split(",", 1)[0]}.`);
  }
}

/** Sorted, so that reports come out the same on every file system. */
export function listFolder(folder: string): Dirent[] {
  return reading(folder, () => readdirSync(folder, { withFileTypes: true })).sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** A file's text without its byte order mark, or `undefined` if it is binary or in another encoding. */
export function readUtf8(file: string): string | undefined {
  const bytes = reading(file, () => readFileSync(file));
  // UTF-16 without a byte order mark can be valid UTF-8.
  return bytes.includes(0) ? undefined : decodeUtf8(bytes);
}

/** The text without its byte order mark, or `undefined` if the bytes are not UTF-8. */
export function decodeUtf8(bytes: Buffer): string | undefined {
  if (!isUtf8(bytes)) return undefined;
  return bytes.toString("utf8", bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0);
}

export function sizeOf(file: string): number {
  return reading(file, () => statSync(file)).size;
}

export interface WalkEntry {
  path: string;
  entry: Dirent;
}

/**
 * Everything under `folder` that is not a folder, in order. Links are not followed. `list` gives the entries of each
 * folder, and can leave some out.
 */
export function* walk(folder: string, list: (folder: string) => Dirent[]): Generator<WalkEntry> {
  for (const entry of list(folder)) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* walk(path, list);
    else yield { path, entry };
  }
}
