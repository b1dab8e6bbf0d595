import { markerEnd } from "../categories.js";
import type { Span } from "../types.js";
import { Reader, TRANSPARENT } from "./reader.js";
import { FOLDED, TRAITS, Trait, weightOf } from "./traits.js";

/** What lies between one letter and the next. */
export enum Break {
  /** A match may start or end here. */
  Edge = 1,
  /** A word starts here. In scripts without spaces, every letter does. */
  Word = 2,
  /** Punctuation or a line break. */
  Clause = 4,
  /** A colon or a closing bracket, as after a speaker's name. */
  Label = 8,
  /** A sentence, a line, a quotation or a tag starts or ends. */
  Opening = 16,
  /** A paragraph, a list item or a table cell ends. Gaps do not reach across. */
  Block = 32,
  /** A sentence ends. Only a pattern that says so reaches across. */
  Stop = 64,
  Line = 128,
  /** A full stop, which ends a sentence only if a space follows. */
  Dot = 256,
  /** A quotation mark. Two in one break end a quoted value and begin the next. */
  Quote = 512,
  /** The kinds of `Block` that no one order runs across: a blank line, a cell's wall, the end of a quoted value. */
  Wall = 1024,
  Space = 2048,
  /** Punctuation that joins the parts of an identifier or a call, where there is no space. */
  Joint = 4096,
  Backtick = 8192,
}

const TEXT_EDGE: number = Break.Edge | Break.Word | Break.Clause | Break.Opening | Break.Block;

/** What each folded punctuation mark adds to a break. */
const PUNCTUATION: Uint16Array = new Uint16Array(0x3020);
for (const [chars, kind] of Object.entries({
  ",;—–(": Break.Clause,
  ":)": Break.Clause | Break.Label,
  "]】》〕>": Break.Clause | Break.Label | Break.Opening,
  "[【《〔<{}「」『』#•": Break.Clause | Break.Opening,
  '"': Break.Clause | Break.Opening | Break.Quote,
  "'": Break.Quote,
  "|": Break.Clause | Break.Opening | Break.Block | Break.Wall,
  ".!?": Break.Dot,
  "_.=(/": Break.Joint,
  "`{}": Break.Backtick,
  "。": Break.Clause | Break.Opening | Break.Stop,
})) {
  for (const char of chars) PUNCTUATION[char.charCodeAt(0)] = punctuation(char.charCodeAt(0)) | kind;
}

function punctuation(char: number): number {
  return char < PUNCTUATION.length ? (PUNCTUATION[char] as number) : 0;
}

/** Markup that may sit inside a phrase without being part of it. */
const INLINE_TAG: RegExp = /<\/?(?:b|i|u|em|strong|span|mark|code|br|wbr) ?\/?>|<!-- ?-->/iy;

/** A stretch of text as letters alone, with a note of what separated them. Patterns are matched against this. */
export class Passage {
  readonly traits: number[];
  readonly chars: number[];
  /** Where each letter starts in the text. */
  readonly offsets: number[];
  /** What comes before each letter, and one more entry for what comes after the last. */
  readonly breaks: number[];
  readonly length: number;

  constructor(
    readonly text: string,
    from: number = 0,
    to: number = text.length,
  ) {
    // Filling arrays of about the right size is twice as fast as pushing.
    const allTraits = new Array<number>(to - from);
    const chars = new Array<number>(to - from);
    const offsets = new Array<number>(to - from);
    const breaks = new Array<number>(to - from + 1);
    const reader = new Reader(text);
    let length = 0;
    let between = from === 0 ? TEXT_EDGE : 0;
    let previous = Trait.Spaced | Trait.Capital;
    for (let at = from, next = at; at < to; at = next) {
      const unit = text.charCodeAt(at);
      let traits = TRAITS[unit] as number;
      let char = FOLDED[unit] as number;
      next = at + 1;
      if (traits & Trait.Special) {
        traits = reader.takeSpecial(at);
        ({ char, next } = reader);
        if (traits === TRANSPARENT) continue;
      }
      if (traits & Trait.Letter) {
        breaks[length] = breakBefore(traits, previous, between);
        allTraits[length] = traits;
        chars[length] = char;
        offsets[length++] = at;
        between = 0;
        previous = traits;
      } else if (char === 0x3c && isInlineTag(text, at)) {
        next = INLINE_TAG.lastIndex;
        between |= Break.Edge | Break.Word;
      } else {
        if (char === 0x5b) next = markerEnd(text, at) || next;
        between = addSeparator(between, char, previous);
      }
    }
    breaks[length] = between | (to === text.length ? TEXT_EDGE : previous & Trait.Spaced ? 0 : Break.Edge);
    allTraits.length = chars.length = offsets.length = length;
    this.traits = allTraits;
    this.chars = chars;
    this.offsets = offsets;
    this.breaks = breaks;
    this.length = length;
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
  let result = between | Break.Edge | Break.Word;
  if (char === 0x20 || char === 0x0a || char === 0x09) {
    result |= Break.Space;
    if (between & Break.Dot) result |= Break.Clause | Break.Opening | Break.Stop;
    if (char === 0x0a)
      result |= Break.Line | Break.Clause | Break.Opening | (between & Break.Line ? Break.Block | Break.Wall : 0);
    return result;
  }
  const isBullet = between & Break.Line && (char === 0x2d || char === 0x2a || char === 0x2022);
  const added = punctuation(char);
  result |= added | (isBullet ? Break.Block : 0);
  if (between & added & Break.Quote) result |= Break.Clause | Break.Opening | Break.Block | Break.Wall;
  // Text without spaces puts none after a full stop either.
  return result & Break.Dot && !(previous & Trait.Spaced) ? result | Break.Clause | Break.Opening | Break.Stop : result;
}

function breakBefore(traits: number, previous: number, between: number): number {
  if (!(traits & previous & Trait.Spaced)) return between | Break.Edge | Break.Word;
  if (traits & ~previous & Trait.Capital) return between | Break.Edge | (between & Break.Line ? Break.Block : 0);
  return between;
}

/** Letters that an escape, a marker or a tag may add to the raw text without adding any to a passage. */
const MARKUP_ALLOWANCE: number = 8;
const MAX_LABEL_PADDING: number = 256;
const MAX_LETTER_WEIGHT: number = 4;

/**
 * An offset far enough from `at`, in direction `step`, to hold letters of this `weight`. It stops early at the end of the
 * sentence unless `crossesSentences`, and never goes past `limit`.
 */
export function reachFrom(
  text: string,
  at: number,
  step: 1 | -1,
  weight: number,
  crossesSentences: boolean,
  limit: number,
): number {
  const last = step > 0 ? Math.min(text.length, at + limit) : Math.max(0, at - limit);
  // Two more letters show whether the outermost word ends there.
  let wanted = weight + 2 * MAX_LETTER_WEIGHT;
  let offset = at;
  while (offset !== last && wanted > 0) {
    const index = step > 0 ? offset : offset - 1;
    const unit = text.charCodeAt(index);
    offset += step;
    if ((TRAITS[unit] as number) & Trait.Letter) wanted -= weightOf(TRAITS[unit] as number);
    else if (unit === 0x25 || unit === 0x26 || unit === 0x5c || unit === 0x3c) wanted += MARKUP_ALLOWANCE;
    else if (unit === 0x5b || unit === 0x5d) wanted += 4 * MARKUP_ALLOWANCE;
    else if (!crossesSentences && (unit === 0x3002 || (unit === 0x2e && text.charCodeAt(index + 1) === 0x20))) {
      wanted = Math.min(wanted, 1);
    }
  }
  return offset;
}

/** Whether a label ends within `letters` letters after `at`. */
export function endsLabelWithin(text: string, at: number, letters: number): boolean {
  const reader = new Reader(text);
  const limit = Math.min(text.length, at + MAX_LABEL_PADDING);
  for (let offset = at, left = letters; offset < limit && left >= 0; offset = reader.next) {
    const traits = reader.take(offset);
    if (traits === TRANSPARENT) continue;
    if (punctuation(reader.char) & Break.Label) return true;
    if (offset > at && traits & Trait.Letter) left--;
  }
  return false;
}
