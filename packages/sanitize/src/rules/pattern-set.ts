import { MAX_PATTERN_REACH } from "../limits.js";
import { CueTable } from "../text/cues.js";
import { mayEndLabel, Passage, reachFrom } from "../text/passage.js";
import { scan } from "../text/scan.js";
import type { Span } from "../types.js";
import { Matcher } from "./match.js";
import type { Pattern } from "./pattern.js";
import type { CueGroup, WakePlan } from "./wake-plan.js";

export interface PatternEntry<Value> {
  pattern: Pattern;
  plans: readonly WakePlan[];
  value: Value;
}

export interface PatternMatch<Value> extends Span {
  value: Value;
}

interface Sleeper<Value> {
  entry: PatternEntry<Value>;
  plan: WakePlan;
  /** Pairs of a slot in `nearest`, and the greatest distance that will do. */
  needs: number[];
}

/** What a cue means to the set. */
interface Listeners<Value> {
  /** The numbers of the needed groups that it belongs to. */
  groups: number[];
  /** The plans that it is an anchor of. */
  sleepers: Sleeper<Value>[];
  /** The farthest that any of them looks for a need. */
  reach: number;
  tail: number;
}

interface Region<Value> extends Span {
  awake: Set<PatternEntry<Value>>;
}

/** Neighbouring regions are joined up to this length, which bounds the memory that a passage takes. */
const MAX_REGION: number = 8_192;
/** More than any distance. Each anchor's distances are stored this much higher, to save clearing the last one's. */
const EPOCH: number = 4_096;

/** Many patterns, each asleep until the scanner has seen its rarest word with its other words close by. */
export class PatternSet<Value> {
  private readonly listeners: CueTable<Listeners<Value>>;
  /** For each group, how near it is before the current anchor and how near after, counted down from `epoch`. */
  private readonly nearest: Float64Array;
  private epoch: number = 0;

  constructor(entries: readonly PatternEntry<Value>[]) {
    const byCue = new Map<number, Listeners<Value>>();
    const listenersOf = (cue: number): Listeners<Value> => {
      if (!byCue.has(cue)) byCue.set(cue, { groups: [], sleepers: [], reach: 0, tail: 0 });
      return byCue.get(cue) as Listeners<Value>;
    };
    const numbers = new Map<CueGroup, number>();
    const numberOf = (group: CueGroup): number => {
      if (!numbers.has(group)) {
        for (const { value } of group.cues) listenersOf(value).groups.push(numbers.size);
        numbers.set(group, numbers.size);
      }
      return numbers.get(group) as number;
    };

    for (const entry of entries) {
      for (const plan of entry.plans) {
        const needs = plan.needs.flatMap(({ group, within }) => [
          2 * numberOf(group) + (within < 0 ? 0 : 1),
          Math.abs(within),
        ]);
        const sleeper = { entry, plan, needs };
        const reach = Math.max(0, ...plan.needs.map((need) => Math.abs(need.within)));
        for (const { value, tail } of plan.anchor.cues) {
          const listeners = listenersOf(value);
          listeners.sleepers.push(sleeper);
          listeners.reach = Math.max(listeners.reach, reach);
          listeners.tail = Math.max(listeners.tail, plan.endsLabel ? tail : 0);
        }
      }
    }
    this.listeners = new CueTable(byCue);
    this.nearest = new Float64Array(2 * numbers.size);
  }

  find(text: string): PatternMatch<Value>[] {
    const { hits } = scan(text);
    const regions: Region<Value>[] = [];
    for (let index = 0; index < hits.length; index += 3) {
      const listeners = this.listeners.get(hits[index] as number);
      if (listeners !== undefined && listeners.sleepers.length > 0) this.wake(text, hits, index, listeners, regions);
    }

    const matches: PatternMatch<Value>[] = [];
    for (const { start, end, awake } of regions) {
      const matcher = new Matcher(new Passage(text, start, end));
      for (const { pattern, value } of awake) {
        for (const span of matcher.find(pattern)) matches.push({ start: span.start, end: span.end, value });
      }
    }
    return matches;
  }

  private wake(text: string, hits: number[], index: number, anchor: Listeners<Value>, regions: Region<Value>[]): void {
    this.epoch += EPOCH;
    this.lookAround(hits, index, -3, anchor.reach);
    this.lookAround(hits, index, 3, anchor.reach);

    const { nearest, epoch } = this;
    const at = hits[index + 1] as number;
    let endsLabel: boolean | undefined;
    for (const sleeper of anchor.sleepers) {
      const { needs } = sleeper;
      let met = 0;
      while (met < needs.length && epoch - (nearest[needs[met] as number] as number) <= (needs[met + 1] as number)) {
        met += 2;
      }
      if (met < needs.length) continue;
      if (sleeper.plan.endsLabel) endsLabel ??= mayEndLabel(text, at, anchor.tail + 1);
      if (endsLabel || !sleeper.plan.endsLabel) addRegion(regions, text, at, sleeper);
    }
  }

  private lookAround(hits: number[], anchor: number, step: number, reach: number): void {
    const { nearest, epoch } = this;
    const side = step < 0 ? 0 : 1;
    for (let index = anchor + step; index >= 0 && index < hits.length; index += step) {
      const distance = Math.abs((hits[index + 2] as number) - (hits[anchor + 2] as number));
      if (distance > reach) return;
      const groups = this.listeners.get(hits[index] as number)?.groups;
      if (groups === undefined) continue;
      for (const group of groups) {
        if ((nearest[2 * group + side] as number) < epoch - distance) nearest[2 * group + side] = epoch - distance;
      }
    }
  }
}

function addRegion<Value>(regions: Region<Value>[], text: string, at: number, { plan, entry }: Sleeper<Value>): void {
  let region = regions.at(-1);
  const isCovered = region && region.start <= at - MAX_PATTERN_REACH && region.end >= at + MAX_PATTERN_REACH;
  if (region && isCovered) {
    region.awake.add(entry);
    return;
  }

  const { crossesSentences } = entry.pattern;
  const start = reachFrom(text, at, -1, plan.before, crossesSentences, MAX_PATTERN_REACH);
  const end = reachFrom(text, at, 1, plan.after, crossesSentences, MAX_PATTERN_REACH);
  if (region === undefined || start > region.end || end - region.start > MAX_REGION) {
    region = { start, end, awake: new Set() };
    regions.push(region);
  }
  region.start = Math.min(region.start, start);
  // Where wakes are dense, reading ahead spares the later ones their walk.
  const isDense = at - region.start > MAX_PATTERN_REACH;
  region.end = Math.max(region.end, isDense ? Math.min(text.length, at + 2 * MAX_PATTERN_REACH) : end);
  region.awake.add(entry);
}
