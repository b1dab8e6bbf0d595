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
}

enum Limit {
  /** Neighbouring regions are joined up to this length, which bounds the memory that a passage takes. */
  Region = 8_192,
  /** More than any distance. Each anchor's distances are stored this much higher, to save clearing the last one's. */
  Epoch = 4_096,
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
    this.epoch += Limit.Epoch;
    this.lookAround(hits, index, -Hit.Size, records[record + CueField.Reach] as number);
    this.lookAround(hits, index, Hit.Size, records[record + CueField.Reach] as number);

    const at = hits.values[index + Hit.Offset] as number;
    const firstPlan = record + CueField.Size + (records[record + CueField.GroupCount] as number);
    let endsLabel: boolean | undefined;
    let woken: number[] | undefined;
    for (let next = firstPlan; next < firstPlan + (records[record + CueField.PlanCount] as number); next++) {
      const plan = records[next] as number;
      if (!this.hasNeeds(plan)) continue;
      if (records[plan + PlanField.EndsLabel]) {
        endsLabel ??= endsLabelWithin(text, at, records[record + CueField.Tail] as number);
        if (!endsLabel) continue;
      }
      woken ??= [];
      woken.push(plan);
    }
    if (woken) this.addRegion(regions, text, at, woken);
  }

  private lookAround(hits: Hits, anchor: number, step: number, reach: number): void {
    const { nearest, epoch, records } = this;
    for (let index = anchor + step; index >= 0 && index < hits.length; index += step) {
      const distance = Math.abs(
        (hits.values[index + Hit.Weight] as number) - (hits.values[anchor + Hit.Weight] as number),
      );
      if (distance > reach) return;
      const record = placeOf(this.starts, hits.values[index + Hit.Cue] as number);
      const count = record < 0 ? 0 : (records[record + CueField.GroupCount] as number);
      for (let group = 0; group < count; group++) {
        const slot = 2 * (records[record + CueField.Size + group] as number) + (step < 0 ? 0 : 1);
        if ((nearest[slot] as number) < epoch - distance) nearest[slot] = epoch - distance;
      }
    }
  }

  private hasNeeds(plan: number): boolean {
    const { nearest, epoch, records } = this;
    const end = plan + PlanField.Size + 2 * (records[plan + PlanField.NeedCount] as number);
    for (let need = plan + PlanField.Size; need < end; need += 2) {
      if (epoch - (nearest[records[need] as number] as number) > (records[need + 1] as number)) return false;
    }
    return true;
  }

  private addRegion(regions: Region[], text: string, at: number, plans: readonly number[]): void {
    const { records } = this;
    const most = (field: PlanField): number =>
      plans.reduce((far, plan) => Math.max(far, records[plan + field] as number), 0);
    let region = regions.at(-1);
    const isCovered =
      region !== undefined &&
      region.start <= Math.max(0, at - MAX_PATTERN_REACH) &&
      region.end >= Math.min(text.length, at + MAX_PATTERN_REACH);
    if (region === undefined || !isCovered) {
      const crosses = most(PlanField.CrossesSentences) === 1;
      const start = reachFrom(text, at, -1, most(PlanField.Before), crosses, MAX_PATTERN_REACH);
      const end = reachFrom(text, at, 1, most(PlanField.After), crosses, MAX_PATTERN_REACH);
      if (region === undefined || start > region.end || end - region.start > Limit.Region) {
        region = { start, end, awake: new Set() };
        regions.push(region);
      }
      region.start = Math.min(region.start, start);
      // Where wakes are dense, reading ahead spares the later ones their walk.
      const isDense = at - region.start > MAX_PATTERN_REACH;
      region.end = Math.max(region.end, isDense ? Math.min(text.length, at + 2 * MAX_PATTERN_REACH) : end);
    }
    for (const plan of plans) region.awake.add(records[plan + PlanField.Pattern] as number);
  }
}
