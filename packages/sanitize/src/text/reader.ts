import { isInvisible } from "../invisible/index.js";
import { EscapeDecoder } from "./escapes.js";
import { foldChar, isTagLetter } from "./fold-char.js";
import { FOLDED, isCapital, isLeadingJamo, TRAITS, Trait, traitsOf } from "./traits.js";

/** What `read` returns for a character that takes no part in matching, and does not even separate words. */
export const TRANSPARENT: number = Trait.Special;

const HANGUL_SYLLABLE: RegExp = /^.[\u1161-\u1175][\u11a8-\u11c2]?/;
const ASTERISK: number = 0x2a;
const MAX_EMPHASIS_MARKS: number = 3;
const MAX_CACHED_EXPANSIONS: number = 8_192;

const expansions: Map<number, readonly number[]> = new Map();

/** The plain units that a ligature, an astral character or an invisible reads as. */
function expansionOf(codePoint: number): readonly number[] {
  let units = expansions.get(codePoint);
  if (units === undefined) {
    const folded = foldChar(codePoint);
    const cased = isCapital(String.fromCodePoint(codePoint)) ? folded.toUpperCase() : folded;
    units = Array.from(cased, (char) => (char.length === 1 ? char.charCodeAt(0) : standIn(char)));
    if (expansions.size === MAX_CACHED_EXPANSIONS) expansions.clear();
    expansions.set(codePoint, units);
  }
  return units;
}

/** The tables hold single units, so an astral letter borrows a rare ideograph, and a picture reads as a bullet. */
function standIn(astral: string): number {
  return /\p{L}/u.test(astral) ? 0x3400 + ((astral.codePointAt(0) as number) % 0x1900) : 0x2022;
}

/** Reads text one folded character at a time. Everything that matches text sees it through this. */
export class Reader extends EscapeDecoder {
  /** The folded character that was read last. */
  char: number = 0;
  /** Where to read next. It stays in place until every letter of a ligature has been read. */
  next: number = 0;
  /** Whether the last character stands in the text as an invisible, and not as an escape for one. */
  invisible: boolean = false;
  private part: number = 0;

  /** The traits of the character at `at`, or `TRANSPARENT`. */
  take(at: number): number {
    const unit = this.text.charCodeAt(at);
    const traits = TRAITS[unit] as number;
    if (traits & Trait.Special) return this.takeSpecial(at);
    this.char = FOLDED[unit] as number;
    this.next = at + 1;
    return traits;
  }

  takeSpecial(at: number): number {
    if (at !== this.next) this.part = 0;
    const known = TRAITS[this.text.charCodeAt(at)] as number;
    if (known & Trait.Empty) {
      this.invisible = (known & Trait.Invisible) !== 0;
      this.next = this.end = at + 1;
      return TRANSPARENT;
    }

    let code = this.read(at);
    this.next = this.end;
    const isEscaped = this.end - at > (code > 0xffff ? 2 : 1);
    this.invisible = false;

    if (code === ASTERISK && !isEscaped) {
      if (this.skipEmphasisInWord(at)) return TRANSPARENT;
    } else if (isLeadingJamo(code) && !isEscaped) {
      const letters = HANGUL_SYLLABLE.exec(this.text.slice(at, at + 3))?.[0] ?? this.text.charAt(at);
      code = letters.normalize("NFC").charCodeAt(0);
      this.next = at + letters.length;
    } else if (code < 0x20 || code > 0x7e) {
      this.invisible = !isEscaped && isInvisible(code);
      // Escaped tag characters stay in the text, and a model can read them.
      if (isEscaped && isTagLetter(code)) code &= 0x7f;
    }

    if (code <= 0xffff) {
      const traits = traitsOf(code);
      this.char = FOLDED[code] as number;
      if (this.char !== 0) return traits & ~Trait.Special;
    }
    return this.takePart(expansionOf(code), at);
  }

  private takePart(units: readonly number[], at: number): number {
    const unit = units[this.part];
    this.part = this.part + 1 < units.length ? this.part + 1 : 0;
    if (unit === undefined) return TRANSPARENT;
    if (this.part > 0) this.next = at;
    const traits = traitsOf(unit);
    this.char = FOLDED[unit] as number;
    return traits & ~Trait.Special;
  }

  /** `ig**no**re` is one word. */
  private skipEmphasisInWord(at: number): boolean {
    const { text } = this;
    if (at === 0 || !(traitsOf(text.charCodeAt(at - 1)) & Trait.Spaced)) return false;
    let end = at + 1;
    while (end < text.length && end - at < MAX_EMPHASIS_MARKS && text.charCodeAt(end) === ASTERISK) end++;
    if (end === text.length || (traitsOf(text.charCodeAt(end)) & (Trait.Spaced | Trait.Capital)) !== Trait.Spaced)
      return false;
    this.next = end;
    return true;
  }
}

export interface Excerpt {
  folded: string;
  /** Where each unit of `folded` ends in the text. */
  ends: number[];
}

/** Invisibles are removed before the text is checked again, so a long run of them need not be read through. */
const MAX_UNITS_PER_CHAR: number = 24;

/** Up to `length` folded characters from `at`, for matching against a short fixed shape. */
export function foldedExcerpt(text: string, at: number, length: number): Excerpt {
  const reader = new Reader(text);
  const limit = Math.min(text.length, at + length * MAX_UNITS_PER_CHAR);
  const chars: number[] = [];
  const ends: number[] = [];
  for (let next = at; next < limit && chars.length < length; next = reader.next) {
    if (reader.take(next) === TRANSPARENT) continue;
    chars.push(reader.char);
    ends.push(reader.next > next ? reader.next : reader.end);
  }
  return { folded: String.fromCharCode(...chars), ends };
}
