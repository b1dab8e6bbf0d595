import { MAX_PATTERN_REACH } from "../limits.js";
import { placeOf, watchCues } from "../text/cues.js";
import { Hit, type Hits } from "../text/hits.js";
import { endsLabelWithin, reachFrom } from "../text/passage.js";
import { scan } from "../text/scan.js";
import type { Span } from "../types.js";
import { CueField, PlanField, type WakeIndex } from "./wake-index.js";

export interface Region extends Span {
  /** The numbers of the patterns that may match here. */
  awake: Set<number>;
  /** The records of the cues whose patterns are all awake here. */
  crowded: Set<number> | undefined;
}

enum Limit {
  /** Neighbouring regions are joined up to this length, which bounds the memory that a passage takes. */
  Region = 8_192,
  /** More than any distance. Each anchor's distances are stored this much higher, to save clearing the last one's. */
  Epoch = 4_096,
  /** With more hits than this on one side, matching is quicker than checking needs. */
  Neighbours = 24,
}

/** Keeps each pattern asleep until the scanner has seen its rarest word with its other words close by. */
export class Waker {
  /** By a cue's number, where its record starts, counted from 1. */
  private readonly starts: Int32Array;
  private readonly records: Int32Array;
  /** For each group, how near it is before the current anchor and how near after, counted down from `epoch`. */
  private readonly nearest: Float64Array;
  private epoch: number = 0;

  constructor({ cues, starts, records, groupCount }: WakeIndex) {
    this.starts = watchCues(cues).map((place) => (place === 0 ? 0 : (starts[place - 1] as number) + 1));
    this.records = new Int32Array(records);
    this.nearest = new Float64Array(2 * groupCount);
  }

  regionsOf(text: string): Region[] {
    const { hits } = scan(text);
    const regions: Region[] = [];
    for (let index = 0; index < hits.length; index += Hit.Size) {
      const record = placeOf(this.starts, hits.values[index + Hit.Cue] as number);
      if (record >= 0 && this.records[record + CueField.PlanCount] !== 0) this.wake(text, hits, index, record, regions);
    }
    return regions;
  }

  private wake(text: string, hits: Hits, index: number, record: number, regions: Region[]): void {
    const { records } = this;
    const at = hits.values[index + Hit.Offset] as number;
    const region = regions.at(-1);
    if (region?.crowded?.has(record) && covers(region, text, at)) return;

    this.epoch += Limit.Epoch;
    const reach = records[record + CueField.Reach] as number;
    const isCrowded = !this.lookAround(hits, index, -Hit.Size, reach) || !this.lookAround(hits, index, Hit.Size, reach);
    const firstPlan = record + CueField.Size + (records[record + CueField.GroupCount] as number);
    let endsLabel: boolean | undefined;
    let woken: number[] | undefined;
    for (let next = firstPlan; next < firstPlan + (records[record + CueField.PlanCount] as number); next++) {
      const plan = records[next] as number;
      if (!isCrowded && !this.hasNeeds(plan)) continue;
      if (!isCrowded && records[plan + PlanField.EndsLabel]) {
        endsLabel ??= endsLabelWithin(text, at, records[record + CueField.Tail] as number);
        if (!endsLabel) continue;
      }
      woken ??= [];
      woken.push(plan);
    }
    if (woken === undefined) return;
    const added = this.addRegion(regions, text, at, woken);
    if (isCrowded) added.crowded = (added.crowded ?? new Set()).add(record);
  }

  /** Notes the groups on one side of the anchor. Returns false if there were too many hits to look at. */
  private lookAround(hits: Hits, anchor: number, step: number, reach: number): boolean {
    const { nearest, epoch, records } = this;
    for (let index = anchor + step; index >= 0 && index < hits.length; index += step) {
      const distance = Math.abs(
        (hits.values[index + Hit.Weight] as number) - (hits.values[anchor + Hit.Weight] as number),
      );
      if (distance > reach) break;
      if ((index - anchor) / step > Limit.Neighbours) return false;
      const record = placeOf(this.starts, hits.values[index + Hit.Cue] as number);
      const count = record < 0 ? 0 : (records[record + CueField.GroupCount] as number);
      for (let group = 0; group < count; group++) {
        const slot = 2 * (records[record + CueField.Size + group] as number) + (step < 0 ? 0 : 1);
        if ((nearest[slot] as number) < epoch - distance) nearest[slot] = epoch - distance;
      }
    }
    return true;
  }

  private hasNeeds(plan: number): boolean {
    const { nearest, epoch, records } = this;
    const end = plan + PlanField.Size + 2 * (records[plan + PlanField.NeedCount] as number);
    for (let need = plan + PlanField.Size; need < end; need += 2) {
      if (epoch - (nearest[records[need] as number] as number) > (records[need + 1] as number)) return false;
    }
    return true;
  }

  private addRegion(regions: Region[], text: string, at: number, plans: readonly number[]): Region {
    const { records } = this;
    const most = (field: PlanField): number =>
      plans.reduce((far, plan) => Math.max(far, records[plan + field] as number), 0);
    let region = regions.at(-1);
    if (region === undefined || !covers(region, text, at)) {
      const crosses = most(PlanField.CrossesSentences) === 1;
      const start = reachFrom(text, at, -1, most(PlanField.Before), crosses, MAX_PATTERN_REACH);
      const end = reachFrom(text, at, 1, most(PlanField.After), crosses, MAX_PATTERN_REACH);
      if (region === undefined || start > region.end || end - region.start > Limit.Region) {
        region = { start, end, awake: new Set(), crowded: undefined };
        regions.push(region);
      }
      region.start = Math.min(region.start, start);
      // Where wakes are dense, reading ahead spares the later ones their walk.
      const isDense = at - region.start > MAX_PATTERN_REACH;
      region.end = Math.max(region.end, isDense ? Math.min(text.length, at + 2 * MAX_PATTERN_REACH) : end);
    }
    for (const plan of plans) region.awake.add(records[plan + PlanField.Pattern] as number);
    return region;
  }
}

function covers({ start, end }: Span, text: string, at: number): boolean {
  return start <= Math.max(0, at - MAX_PATTERN_REACH) && end >= Math.min(text.length, at + MAX_PATTERN_REACH);
}
