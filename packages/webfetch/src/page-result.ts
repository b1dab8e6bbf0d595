import { decideVerdict, defaultSanitizer, type Flags, GuardedError, mergeFlags } from "@guarded/sanitize";
import { DEFAULT_MAX_CHARS, MAX_TITLE_CHARS } from "./limits.js";
import type { PageOptions, SanitizedPage } from "./types.js";

/** What was read out of a page. Nothing in it has been sanitized. */
export interface ExtractedPage {
  text: string;
  title?: string;
  encoding?: string | null;
  /** What was found in the parts that `text` leaves out. */
  flags?: readonly Flags[];
  hiddenChars?: number;
  droppedLinks?: number;
}

const MAX_LOOK_BACK: number = 300;

/** Call this before costly work, so that a mistake is reported at once. */
export function checkPageOptions({ maxChars = DEFAULT_MAX_CHARS, offset = 0 }: PageOptions): void {
  if (!(maxChars >= 1 && Math.floor(maxChars) === maxChars)) {
    throw new GuardedError("invalid_option", "maxChars must be a whole number, one or more.");
  }
  if (!(Number.isInteger(offset) && offset >= 0)) {
    throw new GuardedError("invalid_option", "offset must be a whole number, zero or more.");
  }
}

/** Ends at a line break or a space if one is near, and never inside a character or a marker. */
function endOfPart(text: string, offset: number, maxChars: number): number {
  const limit = offset + maxChars;
  if (limit >= text.length) return text.length;
  const from = limit - Math.min(MAX_LOOK_BACK, Math.floor(maxChars / 10));
  const tail = text.slice(from, limit);
  const gap = tail.includes("\n") ? tail.lastIndexOf("\n") : tail.lastIndexOf(" ");
  if (gap >= 0) return from + gap + 1;
  const start = Math.max(offset, limit - MAX_LOOK_BACK);
  const nearby = text.slice(start, limit + MAX_LOOK_BACK);
  const marker = [...nearby.matchAll(/\[FILTERED:[^\]\s]*\]/g)].findLast(({ index }) => start + index < limit);
  const splitsMarker = marker !== undefined && start + marker.index + marker[0].length > limit;
  const cut = splitsMarker
    ? marker.index
    : (new Intl.Segmenter().segment(nearby).containing(limit - start)?.index ?? 0);
  // A part too small for one marker or character still has to move on.
  return start + cut > offset ? start + cut : limit;
}

/** Sanitizes extracted text, and returns the part of it that `offset` and `maxChars` select. */
export function toPageResult(page: ExtractedPage, options: PageOptions = {}): SanitizedPage {
  checkPageOptions(options);
  const { url, requestedUrl = url, maxChars = DEFAULT_MAX_CHARS, offset = 0, sanitizer = defaultSanitizer } = options;
  const title = sanitizer.sanitize(page.title ?? "", { maxChars: MAX_TITLE_CHARS });
  // The whole text is cleaned before it is cut, so that no order escapes by lying across two parts.
  const whole = sanitizer.sanitize(page.text, { maxChars: Number.POSITIVE_INFINITY });
  // A marker ends in a square bracket, so a round one after it would start a link that nobody checked.
  if (whole.verdict === "confirm") whole.text = whole.text.replace(/(\[FILTERED:[^\]\s]{1,80}\])\(/g, "$1 (");
  const end = endOfPart(whole.text, offset, maxChars);
  const flags = mergeFlags([title.flags, whole.flags, ...(page.flags ?? [])]);
  flags.truncated = end < whole.text.length;
  return {
    requested_url: requestedUrl ?? null,
    fetched_url: url ?? null,
    title: title.text,
    text: whole.text.slice(offset, end),
    flags,
    verdict: decideVerdict(flags),
    meta: {
      sanitized_at: new Date().toISOString(),
      encoding: page.encoding ?? null,
      total_chars: whole.text.length,
      offset,
      next_offset: flags.truncated ? end : null,
      hidden_chars: page.hiddenChars ?? 0,
      dropped_links: page.droppedLinks ?? 0,
    },
  };
}
