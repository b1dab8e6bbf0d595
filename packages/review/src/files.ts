import { type Dirent, readdirSync, readFileSync, statSync } from "node:fs";
import { GuardedError } from "@guarded/sanitize";

function reading<Result>(path: string, read: () => Result): Result {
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
  if (bytes.includes(0)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export function sizeOf(file: string): number {
  return reading(file, () => statSync(file)).size;
}
