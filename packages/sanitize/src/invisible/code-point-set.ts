/** The edges of half-open ranges, from their distances in base 36. */
export function decodeEdges(encoded: string): number[] {
  let edge = 0;
  return (encoded.match(/\w+/g) ?? []).map((distance) => {
    edge += Number.parseInt(distance, 36);
    return edge;
  });
}

/** A generated table. It is decoded on first use, so that importing it costs nothing. */
export class CodePointSet {
  private readonly encoded: string;
  private edges: Int32Array | undefined;

  constructor(encoded: string) {
    this.encoded = encoded;
  }

  has(codePoint: number): boolean {
    this.edges ??= Int32Array.from(decodeEdges(this.encoded));
    const edges = this.edges;
    if (codePoint < (edges[0] as number)) return false;
    let low = 0;
    let high = edges.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((edges[middle] as number) <= codePoint) low = middle + 1;
      else high = middle;
    }
    // An odd number of edges lies at or below a member.
    return (low & 1) === 1;
  }
}

/** A generated table that holds one set for each of a few code points. */
export class CodePointPairs {
  private readonly rows: readonly (readonly [number, string])[];
  private sets: Map<number, CodePointSet> | undefined;

  constructor(rows: readonly (readonly [number, string])[]) {
    this.rows = rows;
  }

  has(key: number, member: number): boolean {
    this.sets ??= new Map(this.rows.map(([codePoint, encoded]) => [codePoint, new CodePointSet(encoded)]));
    return this.sets.get(key)?.has(member) ?? false;
  }
}
