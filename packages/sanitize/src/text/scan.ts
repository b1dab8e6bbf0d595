import { mayBeInRun } from "./base64-alphabet.js";
import { UNITS } from "./code-units.js";
import { CueHash, cueOf, numberOf, watchedCount } from "./cues.js";
import { Hits } from "./hits.js";
import { type Lead, leadsAt } from "./leads.js";
import { EVENTS, Event } from "./scan-loops.js";
import { Scanner } from "./scanner.js";
import { isLoneLetter, noteSpelledWords } from "./spelled-words.js";
import { TRAITS, Trait } from "./traits.js";

/** What one pass over a text noticed. Everything costly runs only near these places. */
export interface Scan {
  hits: Hits;
  /** Pairs of the offset of a `<`, `[`, `]` or `=`, however it is written, and the kinds of its lead. */
  marks: number[];
  invisibles: number[];
  /** The offset of every eighth capital letter, where it may be in base64. */
  capitals: number[];
}

const SEMICOLON: number = 0x3b;

function scanText(text: string): Scan {
  const result: Scan = { hits: new Hits(), marks: [], invisibles: [], capitals: [] };
  const scanner = new Scanner(text);
  let spelledUntil = 0;

  while (scanner.scanChunk()) {
    const { base, filled, weightBefore } = scanner;
    for (let index = 0; index < filled; index += 3) {
      const kind = (EVENTS[index] as number) & 3;
      const at = base + ((EVENTS[index] as number) >> 2);
      if (kind !== Event.Cue) {
        if (kind === Event.Invisible) result.invisibles.push(at);
        else if (kind === Event.Mark) noteMark(result.marks, at, leadsAt(scanner.reader, at));
        else if (mayBeInRun(UNITS, scanner.length, at - base)) result.capitals.push(at);
        continue;
      }
      const cue = cueOf(EVENTS[index + 1] as number);
      const number = numberOf(cue);
      const weight = weightBefore + ((EVENTS[index + 2] as number) >>> Trait.WeightShift);
      if (isLoneLetter(number)) {
        if (at > spelledUntil) spelledUntil = noteSpelledWords(result.hits, scanner.reader, at, weight);
        continue;
      }
      result.hits.addNumber(number, at, weight);
      if (mayFollowCapital(at - base)) result.hits.addNumber(numberOf(cue | CueHash.Capitals), at, weight);
    }
  }
  return result;
}

function noteMark(marks: number[], at: number, kinds: number): void {
  if (kinds !== 0) marks.push(at, kinds);
}

/** An escape, an invisible or half of a surrogate pair may hide one. */
function mayFollowCapital(inChunk: number): boolean {
  if (inChunk < 2) return true;
  const last = UNITS[inChunk - 1] as number;
  const traits = (TRAITS[last] as number) | (TRAITS[UNITS[inChunk - 2] as number] as number);
  return (traits & (Trait.Capital | Trait.Special)) !== 0 || last === SEMICOLON;
}

let latest: Scan | undefined;
let latestText: string = "";
let latestCount: number = 0;

/** Scans `text`, once for all the detectors that ask in turn. */
export function scan(text: string): Scan {
  if (latest === undefined || latestText !== text || latestCount !== watchedCount()) {
    latest = scanText(text);
    latestText = text;
    latestCount = watchedCount();
  }
  return latest;
}

const NO_MARKS: readonly number[] = [];

/** The offsets of the marks in `text` that may begin this kind of thing. */
export function marksOf(text: string, kind: Lead): readonly number[] {
  const { marks } = scan(text);
  if (marks.length === 0) return NO_MARKS;
  return marks.filter((_, index) => index % 2 === 0 && (marks[index + 1] as number) & kind);
}

/** Lets go of the last text, so that it does not outlive the call that it came in. */
export function forgetScan(): void {
  latest = undefined;
  latestText = "";
}
