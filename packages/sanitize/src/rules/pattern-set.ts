import { MAX_PATTERN_REACH } from "../limits.js";
import { CueTable } from "../text/cues.js";
import { Passage, reachFrom } from "../text/passage.js";
import { HIT_SIZE, scan } from "../text/scan.js";
import type { Span } from "../types.js";
import { Matcher } from "./match.js";
import type { Pattern } from "./pattern.js";
import type { CueGroup, WakePlan } from "./wake-plan.js";

export interface PatternEntry<Value> {
  pattern: Pattern;
  plan: WakePlan;
  value: Value;
}

export interface PatternMatch<Value> extends Span {
  value: Value;
}

interface Sleeper<Value> extends PatternEntry<Value> {
  /** Pairs of a group's number and the most letters by which it may precede the trigger. */
  needs: number[];
}

interface Listeners<Value> {
  groups: number[];
  sleepers: Sleeper<Value>[];
}

interface Region<Value> extends Span {
  awake: Set<Sleeper<Value>>;
}

/** Neighbouring regions are joined up to this length, which bounds the memory that a passage takes. */
const MAX_REGION: number = 8_192;
/** More than any pattern covers, so that nothing seen in one text counts in the next. */
const LETTERS_BETWEEN_TEXTS: number = 10_000;

/** Many patterns, each asleep until the scanner has seen its rarest words close together. */
export class PatternSet<Value> {
  private readonly listeners: CueTable<Listeners<Value>>;
  /** For each group, the letter at which it last occurred, counted on from text to text to save clearing it. */
  private readonly lastSeen: Float64Array;
  private lettersSoFar: number = LETTERS_BETWEEN_TEXTS;

  constructor(entries: readonly PatternEntry<Value>[]) {
    const byCue = new Map<number, Listeners<Value>>();
    const listenersOf = (cue: number): Listeners<Value> => {
      if (!byCue.has(cue)) byCue.set(cue, { groups: [], sleepers: [] });
      return byCue.get(cue) as Listeners<Value>;
    };
    const numbers = new Map<CueGroup, number>();
    const numberOf = (group: CueGroup): number => {
      if (!numbers.has(group)) {
        for (const cue of group.cues) listenersOf(cue).groups.push(numbers.size);
        numbers.set(group, numbers.size);
      }
      return numbers.get(group) as number;
    };

    for (const { pattern, plan, value } of entries) {
      const needs = plan.earlier.flatMap(({ group, within }) => [numberOf(group), within]);
      const sleeper = { pattern, plan, value, needs };
      for (const cue of plan.trigger.cues) listenersOf(cue).sleepers.push(sleeper);
    }
    this.listeners = new CueTable(byCue);
    this.lastSeen = new Float64Array(numbers.size);
  }

  find(text: string): PatternMatch<Value>[] {
    const matches: PatternMatch<Value>[] = [];
    for (const { start, end, awake } of this.wake(text)) {
      const matcher = new Matcher(new Passage(text, start, end));
      for (const { pattern, value } of awake) {
        for (const span of matcher.find(pattern)) matches.push({ start: span.start, end: span.end, value });
      }
    }
    return matches;
  }

  private wake(text: string): Region<Value>[] {
    const { hits } = scan(text);
    const { lastSeen, lettersSoFar } = this;
    const regions: Region<Value>[] = [];
    let now = lettersSoFar;
    for (let index = 0; index < hits.length; index += HIT_SIZE) {
      const listeners = this.listeners.get(hits[index] as number);
      if (listeners === undefined) continue;
      now = lettersSoFar + (hits[index + 2] as number);
      for (const sleeper of listeners.sleepers) {
        const { needs } = sleeper;
        let met = 0;
        while (met < needs.length && now - (lastSeen[needs[met] as number] as number) <= (needs[met + 1] as number)) {
          met += 2;
        }
        if (met === needs.length) addRegion(regions, text, hits[index + 1] as number, sleeper);
      }
      for (const group of listeners.groups) lastSeen[group] = now;
    }
    this.lettersSoFar = now + LETTERS_BETWEEN_TEXTS;
    return regions;
  }
}

function addRegion<Value>(regions: Region<Value>[], text: string, at: number, sleeper: Sleeper<Value>): void {
  const { plan, pattern } = sleeper;
  let region = regions.at(-1);
  const isCovered = region && region.start <= at - MAX_PATTERN_REACH && region.end >= at + MAX_PATTERN_REACH;
  if (region && isCovered) {
    region.awake.add(sleeper);
    return;
  }

  const start = reachFrom(text, at, -1, plan.lettersBefore, pattern.crossesSentences, MAX_PATTERN_REACH);
  const end = reachFrom(text, at, 1, plan.lettersAfter, pattern.crossesSentences, MAX_PATTERN_REACH);
  if (region === undefined || start > region.end || end - region.start > MAX_REGION) {
    region = { start, end, awake: new Set() };
    regions.push(region);
  }
  region.start = Math.min(region.start, start);
  // Where wakes are dense, reading ahead spares the later ones their walk.
  const isDense = at - region.start > MAX_PATTERN_REACH;
  region.end = Math.max(region.end, isDense ? Math.min(text.length, at + 2 * MAX_PATTERN_REACH) : end);
  region.awake.add(sleeper);
}
