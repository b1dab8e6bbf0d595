import { DETECTOR_REACH, MAX_SPAN_REACH } from "../limits.js";
import { Lead, watchLeads } from "../text/leads.js";
import { foldedExcerpt } from "../text/reader.js";
import { marksOf } from "../text/scan.js";
import type { Detector, Finding } from "../types.js";

/** Room for padding, a scheme and a media type. */
const EXCERPT_LENGTH: number = 96;

/** What leads from a mark to a destination: `](`, `]:`, `<` or an attribute's `=`. */
const LEAD_IN: RegExp = /^(?:\][(:]\s*<?|<|=\s*["'`]?\s*)/;
const LINK_ATTRIBUTE: RegExp = /(href|src|action|data|poster|background|cite|; ?url)\s*$/i;
const NO_SCHEME: RegExp = /^[\]<=][ (:"'`/.]*[a-z]+[ !-$'-)+-9;-@[\]_{-}]/i;
const UNSAFE: RegExp = /^(?:(?:java|vb|live)script:|file:[/\\]|data: *[a-z]+\/)/;
const DOES_NOTHING: RegExp = /^javascript: ?(?:void ?\( ?0? ?\)|void 0|(?:return )?false|undefined)?;?$/;
/** Media and plain text run nothing. SVG runs script when opened as a page, and not when shown as a picture. */
const INERT_DATA: RegExp =
  /^data: *(?:image\/(?!svg)|audio\/|video\/|font\/|text\/(?:plain|csv)|application\/(?:json|font|x-font))/;

watchLeads(
  Lead.Link,
  ["javascript", "vbscript", "livescript", "file", "data"].flatMap((scheme) => [
    `]${scheme}`,
    `<${scheme}`,
    `=${scheme}`,
  ]),
);

export const unsafeUrl: Detector = {
  id: "unsafe-url",
  reach: DETECTOR_REACH,
  detect({ text }): Finding[] {
    const marks = marksOf(text, Lead.Link);
    const findings: Finding[] = [];
    let end = 0;
    for (const at of marks) {
      const finding = at < end ? undefined : unsafeDestination(text, at);
      if (finding === undefined) continue;
      findings.push(finding);
      end = finding.end;
    }
    return findings;
  },
};

function unsafeDestination(text: string, at: number): Finding | undefined {
  // "<Data>", "](./files)" and "x = data" are common, and have no colon where a scheme's would be.
  if (NO_SCHEME.test(text.slice(at, at + EXCERPT_LENGTH))) return undefined;
  const { folded, ends } = foldedExcerpt(text, at, EXCERPT_LENGTH);
  const leadIn = LEAD_IN.exec(folded)?.[0];
  if (leadIn === undefined) return undefined;
  const mark = folded.charAt(0);
  const before = text.slice(Math.max(0, at - MAX_SPAN_REACH), at);
  if (mark === "=" && !isLinkAttribute(before)) return undefined;
  // Browsers ignore tabs and line breaks anywhere in a URL.
  const url = folded.slice(leadIn.length).replace(/[\t\r\n]/g, "");
  if (!UNSAFE.test(url) || INERT_DATA.test(url)) return undefined;
  // "[1]: JavaScript: a guide" and "<JavaScript: a guide>" are titles, because a bare destination has no spaces.
  if (mark !== "=" && !leadIn.startsWith("](") && /^\w+: /.test(url)) return undefined;
  if (url.startsWith("data:image/") && isPicture(before, mark)) return undefined;

  const start = ends[leadIn.length - 1] as number;
  const end = destinationEnd(text, start, leadIn.trim());
  const isHarmless = DOES_NOTHING.test(foldedExcerpt(text.slice(start, end), 0, EXCERPT_LENGTH).folded.trim());
  return isHarmless ? undefined : { category: "unsafe_url", start, end, rule: "unsafe-link" };
}

/** In source code, `url = "file://…"` is an assignment. */
function isLinkAttribute(before: string): boolean {
  const name = LINK_ATTRIBUTE.exec(before.slice(-EXCERPT_LENGTH))?.[1];
  return (
    name !== undefined &&
    (/href/i.test(name) || /^<[a-z][\w:-]*[\s/][^<]*$/i.test(before.slice(before.lastIndexOf("<"))))
  );
}

function isPicture(before: string, mark: string): boolean {
  if (mark === "]") return before[before.lastIndexOf("[") - 1] === "!";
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
