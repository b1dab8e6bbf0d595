import { EMOJI_JOINS, SUBDIVISION_FLAGS } from "../generated/unicode.js";
import {
  CANCEL_TAG,
  codePointAt,
  codePointBefore,
  EMOJI_SELECTOR,
  FIRST_TAG,
  hasVariant,
  JOINER,
  TEXT_SELECTOR,
} from "./characters.js";
import { CodePointPairs } from "./code-point-set.js";
import type { Gap } from "./gaps.js";

const BLACK_FLAG = 0x1f3f4;
const KEYCAP = 0x20e3;
/** Five for the longest subdivision code, and the cancel tag. */
const MAX_FLAG_TAGS = 6;
const CANCEL: string = String.fromCharCode(CANCEL_TAG - FIRST_TAG);

const joins: CodePointPairs = new CodePointPairs(EMOJI_JOINS);

export function joinsEmoji(text: string, { start, before, after }: Gap): boolean {
  const isSkinTone = before >= 0x1f3fb && before <= 0x1f3ff;
  return joins.has(after, isSkinTone ? codePointBefore(text, start - 2) : before);
}

/** What the first tag characters after a black flag spell. */
function flagTags(text: string, gap: Gap): string {
  let tags = "";
  if (gap.before !== BLACK_FLAG) return tags;
  while (tags.length < MAX_FLAG_TAGS && !tags.endsWith(CANCEL)) {
    const ascii = codePointAt(text, gap.start + 2 * tags.length) - FIRST_TAG;
    if (ascii < 0x20 || ascii > 0x7f) break;
    tags += String.fromCharCode(ascii);
  }
  return tags;
}

/** How many code units at the start of a gap belong to an emoji. */
export function emojiLength(text: string, gap: Gap): number {
  const first = text.charCodeAt(gap.start);
  const length = gap.end - gap.start;
  if (first === JOINER) return length === 1 && joinsEmoji(text, gap) ? 1 : 0;
  if (first === EMOJI_SELECTOR || first === TEXT_SELECTOR) {
    if (!hasVariant(gap.before, first)) return 0;
    // Digits are everywhere, so outside a keycap their selectors are rationed like any other variant.
    if (gap.before < 0x80) return length === 1 && gap.after === KEYCAP ? 1 : 0;
    const joined = first === EMOJI_SELECTOR && length === 2 && text.charCodeAt(gap.start + 1) === JOINER;
    return joined && joinsEmoji(text, gap) ? 2 : 1;
  }
  const tags = flagTags(text, gap);
  return tags.endsWith(CANCEL) && SUBDIVISION_FLAGS.includes(tags.slice(0, -1)) ? 2 * tags.length : 0;
}

/** A flag that only some vendors draw, such as that of Texas, or a real one that was cut short. */
export function isBrokenFlag(text: string, gap: Gap): boolean {
  const tags = flagTags(text, gap);
  // One spare code unit allows for a cut through a surrogate pair.
  if (tags === "" || gap.end - gap.start > 2 * tags.length + 1) return false;
  if (tags.endsWith(CANCEL)) return /^[a-z]{2}[a-z0-9]{1,3}$/.test(tags.slice(0, -1));
  return SUBDIVISION_FLAGS.some((flag) => flag.startsWith(tags));
}
