import { readFileSync } from "node:fs";

export function readRows(name) {
  const lines = readFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), "utf8").split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

export const base64 = (text) => Buffer.from(text).toString("base64");
export const inTags = (text) => Array.from(text, (char) => String.fromCodePoint(0xe0000 + char.charCodeAt(0))).join("");
