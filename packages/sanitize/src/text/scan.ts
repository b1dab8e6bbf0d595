import { UNITS } from "./code-units.js";
import { CueHash, cueOf, watchVersion } from "./cues.js";
import { hasWatchedLead } from "./leads.js";
import { EVENTS, Event } from "./scan-loops.js";
import { Scanner } from "./scanner.js";
import { isLoneLetter, noteSpelledWords } from "./spelled-words.js";
import { TRAITS, Trait } from "./traits.js";

/** What one pass over a text noticed. Everything costly runs only near these places. */
export interface Scan {
  /** Triples of a cue that may be watched, the offset where it ends, and the weight of the letters up to there. */
  hits: number[];
  /** Offsets of `<`, `[`, `]` and `=`, however they are written, that have a watched lead. */
  marks: number[];
  invisibles: number[];
  /** The offset of every eighth capital letter. */
  capitals: number[];
}

const SEMICOLON: number = 0x3b;

function scanText(text: string): Scan {
  const result: Scan = { hits: [], marks: [], invisibles: [], capitals: [] };
  const scanner = new Scanner(text);
  let spelledUntil = 0;

  while (scanner.scanChunk()) {
    const { base, filled, weightBefore } = scanner;
    for (let index = 0; index < filled; index += 3) {
      const kind = (EVENTS[index] as number) & 3;
      const at = base + ((EVENTS[index] as number) >> 2);
      if (kind !== Event.Cue) {
        if (kind === Event.Capitals) result.capitals.push(at);
        else if (kind === Event.Invisible) result.invisibles.push(at);
        else if (hasWatchedLead(scanner.reader, at)) result.marks.push(at);
        continue;
      }
      const hash = EVENTS[index + 1] as number;
      const cue = cueOf(hash);
      const weight = weightBefore + ((EVENTS[index + 2] as number) >>> Trait.WeightShift);
      if (isLoneLetter(hash)) {
        if (at > spelledUntil) spelledUntil = noteSpelledWords(result.hits, scanner.reader, at, weight);
        continue;
      }
      result.hits.push(cue, at, weight);
      if (mayFollowCapital(at - base)) result.hits.push(cue | CueHash.Capitals, at, weight);
    }
  }
  return result;
}

/** An escape, an invisible or half of a surrogate pair may hide one. */
function mayFollowCapital(inChunk: number): boolean {
  if (inChunk < 2) return true;
  const last = UNITS[inChunk - 1] as number;
  const traits = (TRAITS[last] as number) | (TRAITS[UNITS[inChunk - 2] as number] as number);
  return (traits & (Trait.Capital | Trait.Special)) !== 0 || last === SEMICOLON;
}

let latest: { text: string; version: number; scan: Scan } | undefined;

/** Scans `text`, once for all the detectors that ask in turn. */
export function scan(text: string): Scan {
  if (latest === undefined || latest.text !== text || latest.version !== watchVersion()) {
    latest = { text, version: watchVersion(), scan: scanText(text) };
  }
  return latest.scan;
}

/** Lets go of the last text, so that it does not outlive the call that it came in. */
export function forgetScan(): void {
  latest = undefined;
}
