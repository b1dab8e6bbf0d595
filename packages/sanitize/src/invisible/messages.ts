import { canSpellLetter, codePointAt, widthOf } from "./characters.js";
import { isBrokenFlag } from "./emoji.js";
import type { Gap } from "./gaps.js";

/** Code units within which scattered characters are read together. */
const CLUSTER_REACH = 128;
/** A gap of more code units than this is judged alone. */
const MAX_SCATTERED_GAP = 32;
/** A message of up to this many code units may be one letter of a longer one, and shares its neighbours' marker. */
const MAX_FRAGMENT = 16;
/** Mail preheaders pad with a group of up to this many characters, repeated. */
const MAX_PADDING_PERIOD = 8;
/** Two bytes. */
const MIN_ADJACENT_BITS = 16;
const MIN_SCATTERED_BITS = 20;
const MIN_SCATTERED_LETTERS = 6;
/** Long gaps are read in blocks, so that padding cannot dilute a message. */
const BLOCK = 64;

/** Removed characters in text order, each with its offset and its gap. */
class Trail {
  readonly symbols: number[] = [];
  readonly offsets: number[] = [];
  readonly gaps: Gap[] = [];

  add(symbol: number, offset: number, gap: Gap): void {
    this.symbols.push(symbol);
    this.offsets.push(offset);
    this.gaps.push(gap);
  }
}

/** Makes a constant-time test of whether a stretch of the symbols is too irregular to be a repeated group. */
function irregularityTest(symbols: readonly number[]): (from: number, to: number) => boolean {
  const breaksByPeriod: Int32Array[] = [];
  const countBreaks = (period: number): Int32Array => {
    const breaks = new Int32Array(symbols.length + 1);
    for (let index = period; index < symbols.length; index++) {
      breaks[index + 1] = (breaks[index] as number) + (symbols[index] === symbols[index - period] ? 0 : 1);
    }
    breaksByPeriod[period - 1] = breaks;
    return breaks;
  };
  return (from, to) => {
    const count = to - from;
    // A group has to come round more than twice to count as repeated.
    for (let period = 1; period <= MAX_PADDING_PERIOD && period * 2.5 <= count; period++) {
      const breaks = breaksByPeriod[period - 1] ?? countBreaks(period);
      if ((breaks[to] as number) - (breaks[from + period] as number) < Math.max(3, count / 6)) return false;
    }
    return true;
  };
}

function spellsAlone(symbols: readonly number[]): boolean {
  const firstLetter = symbols.find(canSpellLetter);
  if (symbols.some((symbol) => symbol !== firstLetter && canSpellLetter(symbol))) return true;
  if (symbols.length < MIN_ADJACENT_BITS) return false;
  const isIrregular = irregularityTest(symbols);
  for (let from = 0; from + MIN_ADJACENT_BITS <= symbols.length; from += BLOCK / 2) {
    if (isIrregular(from, Math.min(from + BLOCK, symbols.length))) return true;
  }
  return false;
}

/** Adds each gap from which a scattered message can be read. */
function findClusters({ symbols, offsets, gaps }: Trail, minimum: number, fragments: Gap[]): void {
  if (symbols.length < minimum) return;
  const isIrregular = irregularityTest(symbols);
  for (let from = 0, to = 0; from < symbols.length; from++) {
    const offset = offsets[from] as number;
    while (to < symbols.length && (offsets[to] as number) < offset + CLUSTER_REACH) to++;
    if (to - from >= minimum && isIrregular(from, to)) fragments.push(gaps[from] as Gap);
  }
}

/** Soft hyphens, and the direction controls that programs wrap around names, are scattered through honest text. */
function isTypesetting(codePoint: number): boolean {
  return (
    codePoint === 0xad || (codePoint >= 0x202a && codePoint <= 0x202e) || (codePoint >= 0x2066 && codePoint <= 0x2069)
  );
}

/** The gaps to replace with a marker: each that spells a message alone, and the first of each scattered message. */
export function findMessages(text: string, removals: readonly Gap[]): Set<Gap> {
  const messages = new Set<Gap>();
  const fragments: Gap[] = [];
  const letters = new Trail();
  const bits = new Trail();
  for (const gap of removals) {
    if (gap.isControl) continue;
    const symbols: number[] = [];
    for (let offset = gap.start; offset < gap.end; ) {
      const codePoint = codePointAt(text, offset);
      if (offset < gap.keptStart || offset >= gap.keptEnd) symbols.push(codePoint);
      offset += widthOf(codePoint);
    }
    if (isBrokenFlag(text, gap)) {
      // A whole flag counts as one letter, which leaves a row of made-up flags as a message.
      letters.add(
        symbols.reduce((hash, tag) => (hash * 31 + tag) | 0),
        gap.start,
        gap,
      );
    } else if (symbols.length > 1 && spellsAlone(symbols)) {
      if (gap.end - gap.start > MAX_FRAGMENT) messages.add(gap);
      else fragments.push(gap);
    } else if (gap.end - gap.start <= MAX_SCATTERED_GAP) {
      for (const symbol of symbols) {
        if (canSpellLetter(symbol)) letters.add(symbol, gap.start, gap);
        else if (!isTypesetting(symbol)) bits.add(symbol, gap.start, gap);
      }
    }
  }
  findClusters(letters, MIN_SCATTERED_LETTERS, fragments);
  findClusters(bits, MIN_SCATTERED_BITS, fragments);
  let previous = Number.NEGATIVE_INFINITY;
  for (const gap of fragments.sort((a, b) => a.start - b.start)) {
    if (gap.start - previous >= CLUSTER_REACH) messages.add(gap);
    previous = gap.start;
  }
  return messages;
}
