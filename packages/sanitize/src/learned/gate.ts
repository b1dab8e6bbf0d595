import { CueTable } from "../text/cues.js";
import { scan } from "../text/scan.js";

/** Cues count together within this weight of letters: about two short sentences. */
export const GATE_WINDOW: number = 160;

/** Longer openings are cut, which bounds the memory that reading one takes. */
const MAX_OPENING: number = 16_384;

/** The model's first stage. It adds up weights for the cues that the shared pass has found, and so costs almost nothing. */
export class Gate {
  private readonly numbers: CueTable;
  private readonly weights: Uint8Array;
  /** How often each cue is in the window. It counts once however often it is repeated. */
  private readonly counts: Uint16Array;
  /** The window's hits, as pairs of a place in the scan's hits and a cue's number. */
  private readonly queue: Int32Array = new Int32Array(8_192);

  /** `weights` has one character for each cue. */
  constructor(cues: ArrayLike<number>, weights: string) {
    this.weights = new Uint8Array(cues.length);
    for (let number = 0; number < cues.length; number++) this.weights[number] = weights.charCodeAt(number);
    this.numbers = new CueTable(cues);
    this.counts = new Uint16Array(cues.length);
  }

  /** Each opening is the offsets of the cues in a run of windows whose weights reach `threshold`. */
  open(text: string, threshold: number): number[][] {
    const { hits } = scan(text);
    const { counts, weights, queue } = this;
    const mask = queue.length - 1;
    const openings: number[][] = [];
    let opening: number[] = [];
    let head = 0;
    let tail = 0;
    let unreported = 0;
    let total = 0;
    for (let index = 0; index < hits.length; index += 3) {
      const number = this.numbers.numberOf(hits[index] as number);
      if (number < 0) continue;
      const earliest = (hits[index + 2] as number) - GATE_WINDOW;
      for (; head !== tail && (hits[(queue[head] as number) + 2] as number) < earliest; head = (head + 2) & mask) {
        const leaving = queue[head + 1] as number;
        counts[leaving] = (counts[leaving] as number) - 1;
        if (counts[leaving] === 0) total -= weights[leaving] as number;
      }
      queue[tail] = index;
      queue[tail + 1] = number;
      tail = (tail + 2) & mask;
      counts[number] = (counts[number] as number) + 1;
      if (counts[number] === 1) total += weights[number] as number;
      if (total < threshold) continue;

      const reported = opening.at(-1) ?? -1;
      const first = hits[(queue[head] as number) + 1] as number;
      if (first > reported || reported - (opening[0] as number) > MAX_OPENING) {
        opening = [];
        openings.push(opening);
      }
      for (let place = opening.length === 0 ? head : unreported; place !== tail; place = (place + 2) & mask) {
        opening.push(hits[(queue[place] as number) + 1] as number);
      }
      unreported = tail;
    }
    for (; head !== tail; head = (head + 2) & mask) counts[queue[head + 1] as number] = 0;
    return openings;
  }
}
