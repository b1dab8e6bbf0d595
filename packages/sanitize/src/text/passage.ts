import type { Span } from "../types.js";
import { Reader, TRANSPARENT } from "./reader.js";
import { CAPITAL, LETTER, SPACED, TRAITS } from "./traits.js";

// What lies between one letter and the next.
/** A match may start or end here. */
export const EDGE: number = 1;
/** A word starts here. In scripts without spaces, every letter does. */
export const WORD: number = 2;
/** Punctuation or a line break. */
export const CLAUSE: number = 4;
/** A colon or a closing bracket, as after a speaker's name. */
export const LABEL: number = 8;
/** A sentence, a line, a quotation or a tag starts or ends. */
export const OPENING: number = 16;
/** A paragraph, a list item or a table cell ends. Gaps do not reach across. */
export const BLOCK: number = 32;
/** A sentence ends. Only a pattern that says so reaches across. */
export const STOP: number = 64;

// These are needed only while a separator is being read.
const LINE: number = 128;
const FULL_STOP: number = 256;

const TEXT_EDGE: number = EDGE | WORD | CLAUSE | OPENING | BLOCK;

const PUNCTUATION: ReadonlyMap<number, number> = new Map(
  Object.entries({
    ",;—–()": CLAUSE,
    ":)": CLAUSE | LABEL,
    "]】》〕>": CLAUSE | LABEL | OPENING,
    '[【《〔<{}"「」『』#•': CLAUSE | OPENING,
    "|": CLAUSE | OPENING | BLOCK,
    ".!?": FULL_STOP,
    "。": CLAUSE | OPENING | STOP,
  }).flatMap(([chars, kind]) => Array.from(chars, (char): [number, number] => [char.charCodeAt(0), kind])),
);

/** Markup that may sit inside a phrase without being part of it. */
const INLINE_TAG: RegExp = /<\/?(?:b|i|u|em|strong|span|mark|code|br|wbr) ?\/?>|<!-- ?-->/iy;

/** A stretch of text as letters alone, with a note of what separated them. Patterns are matched against this. */
export class Passage {
  readonly traits: number[] = [];
  readonly chars: number[] = [];
  /** Where each letter starts in the text. */
  readonly offsets: number[] = [];
  /** What comes before each letter, and one more entry for what comes after the last. */
  readonly breaks: number[] = [];

  /** With `isWhole`, the range's ends count as the ends of a text. */
  constructor(
    readonly text: string,
    from: number = 0,
    to: number = text.length,
    isWhole: boolean = false,
  ) {
    const reader = new Reader(text);
    let between = from === 0 || isWhole ? TEXT_EDGE : 0;
    let previous = SPACED | CAPITAL;
    for (let at = from; at < to; at = reader.next) {
      const traits = reader.take(at);
      if (traits === TRANSPARENT) continue;
      if (traits & LETTER) {
        this.breaks.push(breakBefore(traits, previous, between));
        this.traits.push(traits);
        this.chars.push(reader.char);
        this.offsets.push(at);
        between = 0;
        previous = traits;
      } else if (reader.char === 0x3c && isInlineTag(text, at)) {
        reader.next = INLINE_TAG.lastIndex;
        between |= EDGE | WORD;
      } else {
        between = addSeparator(between, reader.char, previous);
      }
    }
    const isEnd = to === text.length || isWhole;
    this.breaks.push(between | (isEnd ? TEXT_EDGE : previous & SPACED ? 0 : EDGE));
  }

  get length(): number {
    return this.traits.length;
  }

  /** The range of the text that holds the letters from `first` up to, but not including, `last`. */
  locate(first: number, last: number): Span {
    const reader = new Reader(this.text);
    reader.take(this.offsets[last - 1] as number);
    return { start: this.offsets[first] as number, end: Math.max(reader.next, reader.end) };
  }
}

function isInlineTag(text: string, at: number): boolean {
  INLINE_TAG.lastIndex = at;
  return INLINE_TAG.test(text);
}

function addSeparator(between: number, char: number, previous: number): number {
  let result = between | EDGE | WORD;
  if (char === 0x20 || char === 0x0a || char === 0x09) {
    if (between & FULL_STOP) result |= CLAUSE | OPENING | STOP;
    if (char === 0x0a) result |= LINE | CLAUSE | OPENING | (between & LINE ? BLOCK : 0);
    return result;
  }
  const isBullet = between & LINE && (char === 0x2d || char === 0x2a || char === 0x2022);
  result |= (PUNCTUATION.get(char) ?? 0) | (isBullet ? BLOCK : 0);
  // Text without spaces puts none after a full stop either.
  return result & FULL_STOP && !(previous & SPACED) ? result | CLAUSE | OPENING | STOP : result;
}

function breakBefore(traits: number, previous: number, between: number): number {
  if (!(traits & previous & SPACED)) return between | EDGE | WORD;
  if (traits & ~previous & CAPITAL) return between | EDGE | (between & LINE ? BLOCK : 0);
  return between;
}

/** Letters that an escape, a marker or a tag may add to the raw text without adding any to a passage. */
const MARKUP_ALLOWANCE: number = 8;

/**
 * An offset far enough from `at`, in direction `step`, to hold `letters` letters. It stops early at the end of the
 * sentence unless `crossesSentences`, and never goes past `limit`.
 */
export function reachFrom(
  text: string,
  at: number,
  step: 1 | -1,
  letters: number,
  crossesSentences: boolean,
  limit: number,
): number {
  const last = step > 0 ? Math.min(text.length, at + limit) : Math.max(0, at - limit);
  // Two more letters show whether the outermost word ends there.
  let wanted = letters + 2;
  let offset = at;
  while (offset !== last && wanted > 0) {
    const index = step > 0 ? offset : offset - 1;
    const unit = text.charCodeAt(index);
    offset += step;
    if ((TRAITS[unit] as number) & LETTER) wanted--;
    else if (unit === 0x25 || unit === 0x26 || unit === 0x5c || unit === 0x3c) wanted += MARKUP_ALLOWANCE;
    else if (unit === 0x5b || unit === 0x5d) wanted += 4 * MARKUP_ALLOWANCE;
    else if (!crossesSentences && (unit === 0x3002 || (unit === 0x2e && text.charCodeAt(index + 1) === 0x20))) {
      wanted = Math.min(wanted, 1);
    }
  }
  return offset;
}
