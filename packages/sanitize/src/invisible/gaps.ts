import { codePointAt, codePointBefore, isControl, widthOf } from "./characters.js";
import { controlEnd } from "./terminal-escapes.js";

/** Stands for a neighbour that is itself removed. No exception may be granted because of it. */
export const NO_NEIGHBOUR = -1;
const LINE_FEED = 0x0a;

/** One control with its escape sequence, or all the other invisible characters that stand together. */
export interface Gap {
  start: number;
  end: number;
  isControl: boolean;
  /** The visible code points on either side. The ends of the text count as line ends. */
  before: number;
  after: number;
  /** The part that stays, empty at first. */
  keptStart: number;
  keptEnd: number;
  /** How much the gap adds to the crowding of its surroundings. */
  load: number;
}

export function findGaps(text: string, positions: readonly number[]): Gap[] {
  const gaps: Gap[] = [];
  let end = -1;
  for (let index = 0; index < positions.length; index++) {
    const start = positions[index] as number;
    if (start < end) continue;
    const first = codePointAt(text, start);
    const control = isControl(first);
    let before = NO_NEIGHBOUR;
    let after = NO_NEIGHBOUR;
    if (control) {
      end = controlEnd(text, start);
    } else {
      if (start !== end) before = start === 0 ? LINE_FEED : codePointBefore(text, start);
      end = start + widthOf(first);
      while (positions[index + 1] === end && !isControl(text.charCodeAt(end))) {
        end += widthOf(codePointAt(text, end));
        index++;
      }
      if (positions[index + 1] !== end) after = end === text.length ? LINE_FEED : codePointAt(text, end);
    }
    gaps.push({ start, end, isControl: control, before, after, keptStart: start, keptEnd: start, load: 0 });
  }
  return gaps;
}
