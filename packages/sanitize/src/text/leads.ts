import { type Reader, TRANSPARENT } from "./reader.js";

// A lead is a mark and the next few characters, without the padding between them: `<too` for `</tool_call>`, and
// `]jav` for `](javascript:`. Marks are everywhere in markup, and their leads turn nearly all of them away.

const LEAD_LENGTH: number = 4;
const MAX_PADDING: number = 96;
const PADDING: Uint8Array = new Uint8Array(0x80);
for (const char of " \t\r\n/(:\"'`*_~.-") PADDING[char.charCodeAt(0)] = 1;

/** What a mark may begin, as bits. */
export enum Lead {
  /** More characters are needed to tell. */
  Partial = 1,
  Token = 2,
  Link = 4,
  Marker = 8,
}

/** By hash. Like cues, leads are only ever added, and a chance hit costs only time. */
const WATCHED: Uint8Array = new Uint8Array(1 << 16);
const extend = (hash: number, char: number): number => Math.imul((hash << 16) | char, 0x9e3779b1) >>> 16;

/** Has the scanner report marks that are followed as in one of `samples`. Call it as the module loads. */
export function watchLeads(kind: Lead, samples: readonly string[]): void {
  for (const sample of samples) {
    const chars = Array.from(sample, (char) => char.charCodeAt(0)).filter((char) => PADDING[char] !== 1);
    let hash = 0;
    for (const [index, char] of chars.slice(0, LEAD_LENGTH).entries()) {
      hash = extend(hash, char);
      const isLast = index === Math.min(chars.length, LEAD_LENGTH) - 1;
      WATCHED[hash] = (WATCHED[hash] as number) | (isLast ? kind : Lead.Partial);
    }
  }
}

/** The kinds of thing that the mark at `at` may begin, or 0. */
export function leadsAt(reader: Reader, at: number): number {
  reader.take(at);
  let hash = extend(0, reader.char);
  let kinds = 0;
  for (let steps = 0; steps < MAX_PADDING && reader.next < reader.text.length; steps++) {
    if (reader.take(reader.next) === TRANSPARENT || (reader.char < 0x80 && PADDING[reader.char] === 1)) continue;
    hash = extend(hash, reader.char);
    kinds |= WATCHED[hash] as number;
    if (!((WATCHED[hash] as number) & Lead.Partial)) break;
  }
  return kinds & ~Lead.Partial;
}
