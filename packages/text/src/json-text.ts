import type { Span } from "@guarded/sanitize";
import { syntaxErrorIn } from "./json-syntax.js";
import { distinctKeys } from "./keys.js";
import { MAX_DEPTH, tooDeep } from "./limits.js";
import type { StringCleaner } from "./types.js";

/** A string in JSON text: where its quotes are, what it says, and what it should say. */
interface Literal extends Span {
  unsafe: string;
  clean: string;
}

enum Char {
  Space = 0x20,
  Quote = 0x22,
  Colon = 0x3a,
  OpenBracket = 0x5b,
  Backslash = 0x5c,
  CloseBracket = 0x5d,
  OpenBrace = 0x7b,
  CloseBrace = 0x7d,
}

/** How JSON that can hold a string begins. It spares prose such as "[bug] Crash" a slow exception. */
const JSON_START: RegExp = /^\s*(?:\{\s*"|\[\s*(?:["[{\d-]|true|false|null)|")/;

export function holdsJson(text: string): boolean {
  const first = text.charCodeAt(0);
  if (first > Char.Space && first !== Char.OpenBrace && first !== Char.OpenBracket && first !== Char.Quote)
    return false;
  return JSON_START.test(text) && '}]"'.includes(text.trimEnd().slice(-1)) && syntaxErrorIn(text) === undefined;
}

/** Cleans each string and key of valid JSON text. All else stays as written: numbers, spacing, order, repeated keys. */
export function cleanJsonText(json: string, cleaner: StringCleaner): string {
  const changed: Literal[] = [];
  const keys: Literal[] = [];
  /** For each open container, where its keys start in `keys`. */
  const open: number[] = [];
  for (let at = 0; at < json.length; at++) {
    const char = json.charCodeAt(at);
    if (char === Char.Quote) {
      const end = literalEnd(json, at);
      const written = json.slice(at + 1, end - 1);
      const unsafe: string = written.includes("\\") ? JSON.parse(json.slice(at, end)) : written;
      if (isKey(json, end)) {
        keys.push({ start: at, end, unsafe, clean: cleaner.key(unsafe) });
      } else {
        const clean = cleaner.string(unsafe);
        if (clean !== unsafe) changed.push({ start: at, end, unsafe, clean });
      }
      at = end - 1;
    } else if (char === Char.OpenBrace || char === Char.OpenBracket) {
      if (open.push(keys.length) > MAX_DEPTH) throw tooDeep(MAX_DEPTH, "levels");
    } else if (char === Char.CloseBrace || char === Char.CloseBracket) {
      for (const key of changedKeys(keys.splice(open.pop() as number))) changed.push(key);
    }
  }

  let output = "";
  let copied = 0;
  for (const { start, end, clean } of changed.sort((a, b) => a.start - b.start)) {
    output += json.slice(copied, start) + JSON.stringify(clean);
    copied = end;
  }
  return output + json.slice(copied);
}

function literalEnd(json: string, start: number): number {
  for (let quote = json.indexOf('"', start + 1); ; quote = json.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (json.charCodeAt(quote - backslashes - 1) === Char.Backslash) backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
}

function isKey(json: string, end: number): boolean {
  let next = end;
  while (json.charCodeAt(next) <= Char.Space) next++;
  return json.charCodeAt(next) === Char.Colon;
}

function changedKeys(keys: readonly Literal[]): Literal[] {
  const isChanged = ({ unsafe, clean }: Literal): boolean => clean !== unsafe;
  if (!keys.some(isChanged)) return [];
  const names = distinctKeys(
    keys.map(({ unsafe }) => unsafe),
    keys.map(({ clean }) => clean),
  );
  return keys.map((key, index) => ({ ...key, clean: names[index] as string })).filter(isChanged);
}
