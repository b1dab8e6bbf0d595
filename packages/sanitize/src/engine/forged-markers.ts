import type { Replacement } from "../text/edited-text.js";
import { Lead, watchLeads } from "../text/leads.js";
import { Passage } from "../text/passage.js";
import { Reader, TRANSPARENT } from "../text/reader.js";
import { marksOf } from "../text/scan.js";
import { codeOf, Trait } from "../text/traits.js";

const OPEN_BRACKET: number = 0x5b;
const COLON: number = 0x3a;
/** Spaces and emphasis marks allowed before and between the letters. */
const MAX_PADDING: number = 32;
const PADDING: ReadonlySet<number> = new Set(Array.from(" \t\r\n*_`~.-", (char) => char.charCodeAt(0)));

const codesOf = (word: string): number[] => new Passage(word).traits.map((traits) => codeOf(traits));
const FILTERED: readonly number[] = codesOf("filtered");
const ESCAPED: readonly number[] = codesOf("escaped");

watchLeads(Lead.Marker, ["[filtered", "[escaped", "[f1l", "[f11", "[fi1", "[fll", "[fii", "[fli", "[3s", "[e5"]);

/** Edits that turn anything that could pass for one of our markers into something that cannot. */
export function escapeForgedMarkers(text: string): Replacement[] {
  const marks = marksOf(text, Lead.Marker);
  const edits: Replacement[] = [];
  if (marks.length === 0) return edits;
  const reader = new Reader(text);
  for (const start of marks) {
    const edit = escapeAt(reader, start);
    if (edit) edits.push(edit);
  }
  return edits;
}

function escapeAt(reader: Reader, start: number): Replacement | undefined {
  reader.take(start);
  if (reader.char !== OPEN_BRACKET) return undefined;
  let word: readonly number[] | undefined;
  let matched = 0;
  let capitals = 0;
  let end = 0;
  for (let padding = 0; padding <= MAX_PADDING && reader.next < reader.text.length; ) {
    const traits = reader.take(reader.next);
    if (traits === TRANSPARENT || PADDING.has(reader.char)) {
      padding++;
    } else if (matched === word?.length) {
      if (reader.char !== COLON) break;
      return word === ESCAPED
        ? { start, end: reader.next, text: "[ESCAPED:ESCAPED:" }
        : { start, end, text: "[ESCAPED:FILTERED" };
    } else {
      const code = traits & Trait.Letter ? codeOf(traits) : 0;
      word ??= code === ESCAPED[0] ? ESCAPED : FILTERED;
      if (code !== word[matched++]) return undefined;
      if (traits & Trait.Capital) capitals++;
      end = reader.next;
    }
  }
  // Without a colon, "[filtered list](…)" is ordinary text, and "[FILTERED]" still looks like ours.
  const isForged = word === FILTERED && matched === word.length && capitals > 1;
  return isForged ? { start, end, text: "[ESCAPED:FILTERED" } : undefined;
}
