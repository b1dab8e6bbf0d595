import { CueHash, numberOf } from "./cues.js";

/** A hit is three numbers in a row. */
export enum Hit {
  /** The cue's number. */
  Cue,
  /** Where it ends in the text. */
  Offset,
  /** The weight of the letters up to there. */
  Weight,
  Size,
}

const SMALL: Int32Array = new Int32Array(Hit.Size * 4_096);

/** The watched cues in a text, in order. They are good until the next text is scanned, which reuses their memory. */
export class Hits {
  values: Int32Array = SMALL;
  /** How much of `values` is in use. */
  length: number = 0;

  get lastOffset(): number {
    return this.length === 0 ? -1 : (this.values[this.length - Hit.Size + Hit.Offset] as number);
  }

  /** Where in `values` the first hit at or after `offset` is. */
  indexFrom(offset: number): number {
    let low = 0;
    let high = this.length / Hit.Size;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.values[middle * Hit.Size + Hit.Offset] as number) < offset) low = middle + 1;
      else high = middle;
    }
    return low * Hit.Size;
  }

  add(cue: number, hasCapital: boolean, offset: number, weight: number): void {
    this.addNumber(numberOf(cue), offset, weight);
    if (hasCapital) this.addNumber(numberOf(cue | CueHash.Capitals), offset, weight);
  }

  addNumber(number: number, offset: number, weight: number): void {
    if (number === 0) return;
    if (this.length === this.values.length) {
      const larger = new Int32Array(4 * this.length);
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length + Hit.Cue] = number;
    this.values[this.length + Hit.Offset] = offset;
    this.values[this.length + Hit.Weight] = weight;
    this.length += Hit.Size;
  }
}
