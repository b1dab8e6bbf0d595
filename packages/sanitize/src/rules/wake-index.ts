import type { Pattern } from "./pattern.js";
import type { CueGroup } from "./routes.js";
import type { WakePlan } from "./wake-plan.js";

/**
 * When to wake which pattern, as plain numbers. For the built-in rules it is made at build time, so that nothing has
 * to be parsed until a rule wakes.
 */
export interface WakeIndex {
  cues: number[];
  /** For each cue, where its record starts. */
  starts: number[];
  /** Records of cues and of plans, one after another. */
  records: number[];
  groupCount: number;
}

/** A cue's record. The numbers of the needed groups that it belongs to follow, then its plans' starts. */
export enum CueField {
  /** The farthest that any of its plans looks for a need. */
  Reach,
  /** The most letters from it to the end of a label. */
  Tail,
  GroupCount,
  PlanCount,
  Size,
}

/** A plan's record. Its needs follow, as pairs of twice a group's number (plus one if it comes after) and a distance. */
export enum PlanField {
  Pattern,
  EndsLabel,
  CrossesSentences,
  Before,
  After,
  NeedCount,
  Size,
}

interface Listeners {
  reach: number;
  tail: number;
  groups: number[];
  plans: number[];
}

export function buildWakeIndex(entries: readonly { pattern: Pattern; plans: readonly WakePlan[] }[]): WakeIndex {
  const byCue = new Map<number, Listeners>();
  const listenersOf = (cue: number): Listeners => {
    if (!byCue.has(cue)) byCue.set(cue, { reach: 0, tail: 0, groups: [], plans: [] });
    return byCue.get(cue) as Listeners;
  };
  const numbers = new Map<string, number>();
  const numberOf = ({ key, cues }: CueGroup): number => {
    if (!numbers.has(key)) {
      for (const { value } of cues) listenersOf(value).groups.push(numbers.size);
      numbers.set(key, numbers.size);
    }
    return numbers.get(key) as number;
  };

  const records: number[] = [];
  for (const [number, { pattern, plans }] of entries.entries()) {
    for (const { anchor, endsLabel, before, after, needs } of plans) {
      const reach = Math.max(0, ...needs.map((need) => Math.abs(need.within)));
      for (const { value, tail } of anchor.cues) {
        const listeners = listenersOf(value);
        listeners.plans.push(records.length);
        listeners.reach = Math.max(listeners.reach, reach);
        listeners.tail = Math.max(listeners.tail, endsLabel ? tail : 0);
      }
      records.push(number, Number(endsLabel), Number(pattern.crossesSentences), before, after, needs.length);
      for (const { group, within } of needs) records.push(2 * numberOf(group) + Number(within > 0), Math.abs(within));
    }
  }

  // The words of a list all have the same record.
  const startOf = new Map<string, number>();
  const starts = Array.from(byCue.values(), ({ reach, tail, groups, plans }) => {
    const record = [reach, tail, groups.length, plans.length, ...groups, ...plans];
    const key = record.join();
    if (!startOf.has(key)) {
      startOf.set(key, records.length);
      for (const field of record) records.push(field);
    }
    return startOf.get(key) as number;
  });
  return { cues: [...byCue.keys()], starts, records, groupCount: numbers.size };
}
