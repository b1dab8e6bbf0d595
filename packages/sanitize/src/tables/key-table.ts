const BUCKET_BITS: number = 15;

/** Up to 65,535 sorted keys of `bits` bits, with an index by their upper bits. It takes no time to build, unlike a `Map`. */
export class KeyTable {
  readonly keys: Int32Array;
  private readonly starts: Uint16Array = new Uint16Array((1 << BUCKET_BITS) + 1);
  private readonly shift: number;

  constructor(sorted: ArrayLike<number>, bits: number) {
    this.keys = new Int32Array(sorted);
    this.shift = bits - BUCKET_BITS;
    let filled = 0;
    for (let row = 0; row < sorted.length; row++) {
      for (const bucket = (sorted[row] as number) >> this.shift; filled <= bucket; ) this.starts[filled++] = row;
    }
    this.starts.fill(sorted.length, filled);
  }

  /** The row of the first key that is not less than `key`. */
  rowFrom(key: number): number {
    const { keys } = this;
    let row = this.starts[key >> this.shift] as number;
    while (row < keys.length && (keys[row] as number) < key) row++;
    return row;
  }

  keyAt(row: number): number {
    return row < this.keys.length ? (this.keys[row] as number) : -1;
  }
}
