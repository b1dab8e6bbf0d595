import * as tables from "../generated/unicode.js";
import { codePointAt, hasVariant, isControl, JOINER, NON_JOINER, widthOf, ZERO_WIDTH_SPACE } from "./characters.js";
import { CodePointSet } from "./code-point-set.js";
import { joinsEmoji } from "./emoji.js";
import { type Gap, NO_NEIGHBOUR } from "./gaps.js";

/** How far a direction mark may be from a right-to-left letter, in code units. */
const RIGHT_TO_LEFT_REACH = 96;
/** A typist may double a joiner. A gap of more code units than this is no slip, and keeps nothing. */
const MAX_SLIP = 4;

const cursive: CodePointSet = new CodePointSet(tables.CURSIVE);
const ideographs: CodePointSet = new CodePointSet(tables.IDEOGRAPHS);
const indicLetters: CodePointSet = new CodePointSet(tables.INDIC_LETTERS);
const indicSigns: CodePointSet = new CodePointSet(tables.INDIC_SIGNS);
const mongolian: CodePointSet = new CodePointSet(tables.MONGOLIAN);
const rightToLeft: CodePointSet = new CodePointSet(tables.RIGHT_TO_LEFT);
const rightToLeftMarks: CodePointSet = new CodePointSet(tables.RIGHT_TO_LEFT_MARKS);
const unspaced: CodePointSet = new CodePointSet(tables.UNSPACED);
const viramas: CodePointSet = new CodePointSet(tables.VIRAMAS);

/** A place where spelling needs an invisible character. */
interface Exception {
  /** Inclusive ranges of the characters that it covers. */
  characters: readonly (readonly [number, number])[];
  /** What one of them uses of the allowance in crowding.ts: the rarer in real text, the more. */
  load: number;
  applies(gap: Gap, text: string, codePoint: number): boolean;
}

function within(codePoint: number, first: number, last: number): boolean {
  return codePoint >= first && codePoint <= last;
}

/** The search ends at a control, because letters beyond it may be inside an escape that is removed. */
function hasRightToLeftLetter(text: string, from: number, step: 1 | -1): boolean {
  const stop = step > 0 ? Math.min(text.length, from + RIGHT_TO_LEFT_REACH) : Math.max(-1, from - RIGHT_TO_LEFT_REACH);
  for (let offset = from; offset !== stop; offset += step) {
    const code = text.charCodeAt(offset);
    if (code < 0x590) {
      if (isControl(code)) return false;
    } else if ((code < 0x900 || code >= 0xd800) && rightToLeft.has(codePointAt(text, offset))) {
      // No right-to-left block lies between Devanagari and the surrogates, which spares most text the look-up.
      return true;
    }
  }
  return false;
}

function isInRightToLeftText({ start, end }: Gap, text: string): boolean {
  return hasRightToLeftLetter(text, start - 1, -1) || hasRightToLeftLetter(text, end, 1);
}

/** A direction mark has no effect between two letters that run the same way. */
function canAffectDirection({ before, after }: Gap): boolean {
  const isLatin = (codePoint: number): boolean => within(codePoint | 0x20, 0x61, 0x7a);
  if (after === NO_NEIGHBOUR) return false;
  return !(rightToLeft.has(before) && rightToLeft.has(after)) && !(isLatin(before) && isLatin(after));
}

function shapesLetters({ before, after }: Gap): boolean {
  // One side is enough: Persian puts a non-joiner between a Latin word and its suffix.
  if (cursive.has(before) || cursive.has(after)) return true;
  // After a virama: half forms, Sinhala conjuncts, and Malayalam's legacy chillu at the end of a word.
  if (viramas.has(before)) return true;
  return (indicLetters.has(before) || indicSigns.has(before)) && (viramas.has(after) || indicSigns.has(after));
}

const takesVariant = ({ before }: Gap, _text: string, selector: number): boolean => hasVariant(before, selector);
const followsIdeograph = ({ before }: Gap): boolean => ideographs.has(before);

// biome-ignore format: one exception to a row
const EXCEPTIONS: readonly Exception[] = [
  { characters: [[NON_JOINER, NON_JOINER]], load: 4, applies: shapesLetters },
  { characters: [[JOINER, JOINER]], load: 4, applies: (gap, text) => shapesLetters(gap) || joinsEmoji(text, gap) },
  // Word breaks in Khmer, Lao, Thai and Burmese.
  { characters: [[ZERO_WIDTH_SPACE, ZERO_WIDTH_SPACE]], load: 3,
    applies: ({ before, after }) => unspaced.has(before) || unspaced.has(after) },
  // Direction marks. Overrides, embeddings and isolates reorder whole passages, and always go.
  { characters: [[0x200e, 0x200f], [0x61c, 0x61c]], load: 4,
    applies: (gap, text) => canAffectDirection(gap) && isInRightToLeftText(gap, text) },
  // Standardized variants.
  { characters: [[0xfe00, 0xfe00], [0xfe0e, 0xfe0f]], load: 10, applies: takesVariant },
  { characters: [[0xfe01, 0xfe0d]], load: 15, applies: takesVariant },
  // Ideographic variants. No ideograph has more than 32 registered, and most have two.
  { characters: [[0xe0100, 0xe0101]], load: 10, applies: followsIdeograph },
  { characters: [[0xe0102, 0xe011f]], load: 20, applies: followsIdeograph },
  // Mongolian selectors and the vowel separator.
  { characters: [[0x180b, 0x180f]], load: 5, applies: ({ before }) => mongolian.has(before) },
  // The grapheme joiner holds Hebrew and Arabic marks in their written order.
  { characters: [[0x34f, 0x34f]], load: 10, applies: ({ after }) => rightToLeftMarks.has(after) },
  // Format characters that are drawn: Arabic number signs, the end of a verse, the Syriac abbreviation mark.
  { characters: [[0x600, 0x605], [0x6dd, 0x6dd], [0x70f, 0x70f], [0x890, 0x891], [0x8e2, 0x8e2]], load: 4,
    applies: (gap, text) =>
      within(gap.after, 0x30, 0x39) || within(gap.after, 0x660, 0x669) || within(gap.after, 0x6f0, 0x6f9) ||
      (!within(gap.after | 0x20, 0x61, 0x7a) && gap.after !== NO_NEIGHBOUR && isInRightToLeftText(gap, text)) },
  // Kaithi number signs, which take Devanagari digits.
  { characters: [[0x110bd, 0x110bd], [0x110cd, 0x110cd]], load: 4, applies: ({ after }) => within(after, 0x966, 0x96f) },
  // Fillers for the missing consonant or vowel of a Hangul syllable.
  { characters: [[0x115f, 0x115f]], load: 10, applies: ({ after }) => within(after, 0x1161, 0x11a7) },
  { characters: [[0x1160, 0x1160]], load: 10, applies: ({ before }) => within(before, 0x1100, 0x115e) },
  // Layout controls of Egyptian hieroglyphs and Duployan shorthand.
  { characters: [[0x13430, 0x1343f]], load: 3, applies: ({ before }) => within(before, 0x13000, 0x143ff) },
  { characters: [[0x1bca0, 0x1bca3]], load: 3, applies: ({ before }) => within(before, 0x1bc00, 0x1bc9f) },
];

let exceptionsByCharacter: Map<number, Exception> | undefined;

function indexExceptions(): Map<number, Exception> {
  const index = new Map<number, Exception>();
  for (const exception of EXCEPTIONS) {
    for (const [first, last] of exception.characters) {
      for (let codePoint = first; codePoint <= last; codePoint++) index.set(codePoint, exception);
    }
  }
  return index;
}

/** The load of a tag or selector that no spelling uses: valid ones near it probably belong to the same message. */
const SMUGGLING_LOAD = 20;

/** Sets the load of a gap, and keeps the first of its characters that spelling needs there. */
export function applyExceptions(text: string, gap: Gap): void {
  if (gap.end - gap.start > MAX_SLIP) return;
  exceptionsByCharacter ??= indexExceptions();
  // A gap after a control keeps nothing, or removing the control could join two kept characters into a run.
  let mayKeep = gap.before !== NO_NEIGHBOUR;
  for (let offset = gap.start; offset < gap.end; ) {
    const codePoint = codePointAt(text, offset);
    const end = offset + widthOf(codePoint);
    const exception = exceptionsByCharacter.get(codePoint);
    gap.load = Math.max(gap.load, exception?.load ?? (codePoint >= 0xe0000 ? SMUGGLING_LOAD : 0));
    if (mayKeep && exception?.applies(gap, text, codePoint)) {
      mayKeep = false;
      gap.keptStart = offset;
      gap.keptEnd = end;
    }
    offset = end;
  }
}
