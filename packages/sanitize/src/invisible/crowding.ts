import type { Gap } from "./gaps.js";
import { bordersControlString } from "./terminal-escapes.js";

/** Visible code units on either side. Removal does not change this distance, so a second pass agrees with the first. */
const NEIGHBOURHOOD = 24;
/** The load that a neighbourhood may hold: 15 joiners, say, or 6 common ideographic selectors. */
const ALLOWANCE = 60;
/** Invisible code units on one side. Looking past more would take unbounded context, so they count as a crowd. */
const MAX_HIDDEN = 40;

function loadBeside(text: string, gaps: readonly Gap[], index: number, step: 1 | -1): number {
  let load = 0;
  let visible = 0;
  let hidden = 0;
  let nearer = gaps[index] as Gap;
  for (let next = index + step; next >= 0 && next < gaps.length && load < ALLOWANCE; next += step) {
    const gap = gaps[next] as Gap;
    visible += step > 0 ? gap.start - nearer.end : nearer.start - gap.end;
    if (visible > NEIGHBOURHOOD) break;
    hidden += gap.end - gap.start;
    if (hidden > MAX_HIDDEN || (gap.isControl && bordersControlString(text, gap.start))) return ALLOWANCE;
    load += gap.load;
    nearer = gap;
  }
  return load;
}

/** Whether exceptions stand thicker around a gap than spelling explains, as with a selector on every ideograph. */
export function isCrowded(text: string, gaps: readonly Gap[], index: number): boolean {
  const { load } = gaps[index] as Gap;
  return load + loadBeside(text, gaps, index, -1) + loadBeside(text, gaps, index, 1) > ALLOWANCE;
}
