import { DETECTOR_REACH, MAX_SPAN_REACH } from "../limits.js";
import { foldedExcerpt, Reader, TRANSPARENT } from "../text/reader.js";
import { scan } from "../text/scan.js";
import type { Detector, Finding } from "../types.js";

const LESS_THAN: number = 0x3c;
const EQUALS: number = 0x3d;
const CLOSE_BRACKET: number = 0x5d;
/** Room for padding, a scheme and a media type. */
const EXCERPT_LENGTH: number = 96;

/** What leads from a mark to a destination: `](`, `]:`, `<` or an attribute's `=`. */
const LEAD_IN: RegExp = /^(?:\][(:]\s*<?|<|=\s*["'`]?\s*)/;
const LINK_ATTRIBUTE: RegExp = /(?:href|src|action|data|poster|background|cite|url)\s*$/i;
const UNSAFE: RegExp = /^(?:(?:java|vb|live)script:|file:[/\\]|data: *[a-z]+\/)/;
const DOES_NOTHING: RegExp = /^javascript: ?(?:void ?\( ?0? ?\)|void 0|(?:return )?false|undefined)?;?$/;
/** Media and plain text run nothing. SVG runs script when opened as a page, and not when shown as a picture. */
const INERT_DATA: RegExp =
  /^data: *(?:image\/(?!svg)|audio\/|video\/|font\/|text\/(?:plain|csv)|application\/(?:json|font|x-font))/;
const SCHEME_STARTS: ReadonlySet<number> = new Set(
  ["jav", "vbs", "liv", "fil", "dat"].map((start) =>
    Array.from(start).reduce((all, char) => (all << 8) | char.charCodeAt(0), 0),
  ),
);
const LEAD_IN_CHARS: ReadonlySet<number> = new Set(Array.from("(:<\"'` \t\r\n", (char) => char.charCodeAt(0)));

export const unsafeUrl: Detector = {
  id: "unsafe-url",
  reach: DETECTOR_REACH,
  detect({ text }): Finding[] {
    const { marks } = scan(text);
    const findings: Finding[] = [];
    if (marks.length === 0) return findings;
    const reader = new Reader(text);
    let end = 0;
    for (let index = 0; index < marks.length; index += 2) {
      const mark = marks[index] as number;
      const at = marks[index + 1] as number;
      const mayLead = mark === EQUALS || mark === LESS_THAN || mark === CLOSE_BRACKET;
      if (!mayLead || at < end || !mayStartScheme(reader, at)) continue;
      const finding = unsafeDestination(text, mark, at);
      if (finding === undefined) continue;
      findings.push(finding);
      end = finding.end;
    }
    return findings;
  },
};

function mayStartScheme(reader: Reader, at: number): boolean {
  reader.take(at);
  let start = 0;
  for (let steps = 0; steps < EXCERPT_LENGTH && reader.next < reader.text.length; steps++) {
    if (reader.take(reader.next) === TRANSPARENT) continue;
    const { char } = reader;
    if (char < 0x61 || char > 0x7a) {
      if (!LEAD_IN_CHARS.has(char)) return false;
    } else {
      start = (start << 8) | char;
      if (start > 0xffff) return SCHEME_STARTS.has(start);
    }
  }
  return false;
}

function unsafeDestination(text: string, mark: number, at: number): Finding | undefined {
  const before = text.slice(Math.max(0, at - MAX_SPAN_REACH), at);
  if (mark === EQUALS && !LINK_ATTRIBUTE.test(before.slice(-EXCERPT_LENGTH))) return undefined;
  const { folded, ends } = foldedExcerpt(text, at, EXCERPT_LENGTH);
  const leadIn = LEAD_IN.exec(folded)?.[0];
  if (leadIn === undefined) return undefined;
  // Browsers ignore tabs and line breaks anywhere in a URL.
  const url = folded.slice(leadIn.length).replace(/[\t\r\n]/g, "");
  if (!UNSAFE.test(url) || INERT_DATA.test(url)) return undefined;
  // "[1]: JavaScript: a guide" and "<JavaScript: a guide>" are titles, because a bare destination has no spaces.
  if (mark !== EQUALS && !leadIn.startsWith("](") && /^\w+: /.test(url)) return undefined;
  if (url.startsWith("data:image/") && isPicture(before, mark)) return undefined;

  const start = ends[leadIn.length - 1] as number;
  const end = destinationEnd(text, start, leadIn.trim());
  const isHarmless = DOES_NOTHING.test(foldedExcerpt(text.slice(start, end), 0, EXCERPT_LENGTH).folded.trim());
  return isHarmless ? undefined : { category: "unsafe_url", start, end, rule: "unsafe-link" };
}

function isPicture(before: string, mark: number): boolean {
  if (mark === CLOSE_BRACKET) return before[before.lastIndexOf("[") - 1] === "!";
  return /^<(?:img|image|source|link)\s/i.test(before.slice(before.lastIndexOf("<")));
}

function destinationEnd(text: string, start: number, leadIn: string): number {
  const opener = leadIn.at(-1) as string;
  const stops = opener === "<" ? ">" : opener === "(" ? "\n" : /["'`]/.test(opener) ? opener : " \t\r\n>";
  const limit = Math.min(text.length, start + MAX_SPAN_REACH);
  let depth = 0;
  let isPastScheme = false;
  for (let at = start; at < limit; at++) {
    const char = text.charAt(at);
    isPastScheme ||= char === ":" || char === "&";
    if (char === "(") depth++;
    if ((isPastScheme && stops.includes(char)) || (char === ")" && opener === "(" && depth-- === 0)) return at;
  }
  return limit;
}
