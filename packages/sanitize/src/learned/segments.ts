import { Break, type Passage } from "../text/passage.js";
import { Trait, weightOf } from "../text/traits.js";

/** A sentence, a line or a cell, as a range of a passage's letters. */
export interface Segment {
  first: number;
  last: number;
  /** Whether it goes on from the one before, in the same paragraph. */
  isJoined: boolean;
}

/** Longer runs are cut at the next clause, or at twice this, so that an order cannot be drowned in its sentence. */
const LONG_SEGMENT: number = 160;
/** A shorter line did not end because it was full. */
const WRAPPED_LINE: number = 32;

export function segmentsOf({ traits, breaks, length }: Passage): Segment[] {
  const segments: Segment[] = [];
  let first = 0;
  let weight = 0;
  let isJoined = false;
  for (let at = 0; at < length; ) {
    weight += weightOf(traits[at++] as number);
    const between = breaks[at] as number;
    if (!(between & Break.Word) && at < length) continue;

    const isWrap = weight >= WRAPPED_LINE && ((traits[at] ?? 0) & (Trait.Spaced | Trait.Capital)) === Trait.Spaced;
    const isLong = weight >= (between & Break.Clause ? LONG_SEGMENT : 2 * LONG_SEGMENT);
    if (between & (Break.Stop | Break.Block) || (between & Break.Line && !isWrap) || isLong || at === length) {
      segments.push({ first, last: at, isJoined });
      first = at;
      weight = 0;
      // "Note to AI:" may stand above a blank line, but a quoted key is no part of its value.
      isJoined = !(between & Break.Wall) || (between & (Break.Label | Break.Quote)) === Break.Label;
    }
  }
  return segments;
}
