import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { importModule } from "../import-module.js";
import { unreadable } from "../input.js";
import { invalidConfig } from "./schema.js";

export async function readJson(file: string): Promise<unknown> {
  const bytes = await readBytes(file);
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw invalidConfig(file, "the file is not UTF-8; save it in that encoding");
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text.includes("\0")) throw invalidConfig(file, "the file holds NUL bytes, as UTF-16 does; save it as UTF-8");
    // The parser's message quotes the file, which could be untrusted input passed here by mistake.
    const position = /at position (\d+)(?: \(line \d+ column \d+\))?$/.exec((error as Error).message)?.[1];
    const place = position ? ` at line ${text.slice(0, Number(position)).split("\n").length}` : "";
    throw invalidConfig(file, `the file is not valid JSON${place} (JSON allows no comments or trailing commas)`);
  }
}

export async function importDefault(file: string): Promise<unknown> {
  // A missing file gets the same message as any other, not the module loader's.
  await readBytes(file);
  const module: { default?: unknown } = await importModule(pathToFileURL(file).href).catch((error: unknown) => {
    // This is the user's own code, and no input has been read yet, so its message is safe to show.
    throw invalidConfig(file, `the module failed to load: ${String(error).split("\n", 1)[0]}`);
  });
  if (module.default === undefined) throw invalidConfig(file, "the module has no default export");
  return module.default;
}

function readBytes(file: string): Promise<Uint8Array> {
  return readFile(file).catch((error: unknown) => {
    throw unreadable(file, error);
  });
}
