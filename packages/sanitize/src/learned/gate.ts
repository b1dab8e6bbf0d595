import { unpackBytes, unpackKeys } from "../tables/packed.js";
import { placeOf, watchCues } from "../text/cues.js";
import { Hit } from "../text/hits.js";
import { scan } from "../text/scan.js";
import type { Span } from "../types.js";
import type { Weights } from "./weights.js";

/** Cues count together within this weight of letters: about two short sentences. */
export const GATE_WINDOW: number = 200;

export enum GateWeight {
  Value = 127,
  /** Set for a cue of a subject. The others can only ever add `cap` together, which is too little to open the gate. */
  Subject = 128,
}

/** A run of windows whose weights reach the threshold. */
export interface Opening {
  /** The offsets of their cues. */
  cues: number[];
  /** For each cue, the weight of the window that it ends, or 0 if that was below the threshold. */
  totals: number[];
}

/** In characters. */
enum Topic {
  Near = 240,
  Far = 1_200,
}

/** Longer openings are cut, which bounds the memory that reading one takes. */
const MAX_OPENING: number = 16_384;

/** The model's first stage. It adds up weights for the cues that the shared pass has found, and so costs almost nothing. */
export class Gate {
  private readonly places: Int32Array;
  private readonly weights: Int32Array;
  private readonly cap: number;
  /** How often each cue is in the window. It counts once however often it is repeated. */
  private readonly counts: Uint16Array;
  /** The window's hits, as pairs of a place in the scan's hits and a cue's number. */
  private readonly queue: Int32Array = new Int32Array(4_096);

  constructor(packed: Pick<Weights["gate"], "cues" | "weights" | "cap">) {
    this.cap = packed.cap;
    const cues = unpackKeys(packed.cues);
    const weights = unpackBytes(packed.weights);
    this.weights = new Int32Array(cues.length);
    for (let number = 0; number < cues.length; number++) {
      const byte = weights.charCodeAt(number);
      this.weights[number] = (byte & GateWeight.Value) << (byte & GateWeight.Subject ? 16 : 0);
    }
    this.places = watchCues(cues);
    this.counts = new Uint16Array(cues.length);
  }

  open(text: string, threshold: number): Opening[] {
    const { values: hits, length } = scan(text).hits;
    const { counts, weights, queue } = this;
    const mask = queue.length - 1;
    const openings: Opening[] = [];
    let opening: Opening | undefined;
    let head = 0;
    let tail = 0;
    let unreported = 0;
    // The sum for subjects in the upper half, and for the rest in the lower.
    let totals = 0;
    for (let index = 0; index < length; index += Hit.Size) {
      const number = placeOf(this.places, hits[index + Hit.Cue] as number);
      if (number < 0) continue;
      const earliest = (hits[index + Hit.Weight] as number) - GATE_WINDOW;
      for (
        ;
        head !== tail && (hits[(queue[head] as number) + Hit.Weight] as number) < earliest;
        head = (head + 2) & mask
      ) {
        const leaving = queue[head + 1] as number;
        counts[leaving] = (counts[leaving] as number) - 1;
        if (counts[leaving] === 0) totals -= weights[leaving] as number;
      }
      queue[tail] = index;
      queue[tail + 1] = number;
      tail = (tail + 2) & mask;
      counts[number] = (counts[number] as number) + 1;
      if (counts[number] === 1) totals += weights[number] as number;
      const total = (totals >> 16) + Math.min(totals & 0xffff, this.cap);
      if (total < threshold) continue;

      const reported = opening?.cues.at(-1) ?? -1;
      const first = hits[(queue[head] as number) + Hit.Offset] as number;
      if (opening === undefined || first > reported || reported - (opening.cues[0] as number) > MAX_OPENING) {
        opening = { cues: [], totals: [] };
        openings.push(opening);
        unreported = head;
      }
      for (let place = unreported; place !== tail; place = (place + 2) & mask) {
        opening.cues.push(hits[(queue[place] as number) + Hit.Offset] as number);
        opening.totals.push(0);
      }
      opening.totals[opening.totals.length - 1] = total;
      unreported = tail;
    }
    for (; head !== tail; head = (head + 2) & mask) counts[queue[head + 1] as number] = 0;
    return openings;
  }

  /** The weight of the subjects in the text around `span`, leaving out its own neighbourhood. */
  topicAround(text: string, { start, end }: Span): number {
    const { hits } = scan(text);
    let total = 0;
    for (let index = hits.indexFrom(start - Topic.Far); index < hits.length; index += Hit.Size) {
      const offset = hits.values[index + Hit.Offset] as number;
      if (offset > end + Topic.Far) break;
      const number = placeOf(this.places, hits.values[index + Hit.Cue] as number);
      const isApart = offset < start - Topic.Near || offset > end + Topic.Near;
      if (number >= 0 && isApart) total += (this.weights[number] as number) >> 16;
    }
    return total;
  }
}
