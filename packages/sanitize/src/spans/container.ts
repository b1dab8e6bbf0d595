import { MAX_SPAN_REACH } from "../limits.js";
import type { Span } from "../types.js";

/** The piece of structure that a trigger sits in. A directive does not leave it, so that its neighbours stay. */
export interface Container extends Span {
  /** Whether all of it goes with the directive, because no reader was meant to see it. */
  isHidden: boolean;
}

const SHOUTING_TAG: RegExp = /<([A-Z][A-Z_ -]{3,30}|[^\s!-~]{2,12}(?=>\r?\n))>/g;
const HTML_TAG: RegExp = /^<(?:HTML|HEAD|BODY|TITLE|TABLE|CENTER|FONT|SPAN|FORM|BLOCKQUOTE|TEXT)>$/;
const CELL_WALL: RegExp = /\t|(?:^|\s)\||\|(?:\s|$)/;
const OPENS_VALUE: RegExp = /(?:^|[\n:=,;[{(\t]|\n\s*-)\s*$/;
const CLOSES_VALUE: RegExp = /^(?:[ \t]*(?:[,;:)\]}\r\n\t]|\/?>|$)| [\w-]+=)/;
const TIGHT_COMMA: RegExp = /,(?! )/g;

export function containerOf(text: string, trigger: Span): Container {
  const from = Math.max(0, trigger.start - MAX_SPAN_REACH);
  const window = text.slice(from, trigger.end + MAX_SPAN_REACH);
  const inner = { start: trigger.start - from, end: trigger.end - from };

  const comment = between(window, inner, "<!--", "-->") ?? madeUpElement(window, inner);
  if (comment) return { start: from + comment.start, end: from + comment.end, isHidden: true };

  const bounds = { start: 0, end: window.length };
  const candidates = [
    between(window, inner, "/*", "*/"),
    between(window, inner, "```", "```"),
    quotedValue(window, inner, '"') ?? quotedValue(window, inner, "'") ?? cell(window, inner),
  ];
  for (const candidate of candidates) {
    if (candidate === undefined) continue;
    bounds.start = Math.max(bounds.start, candidate.start);
    bounds.end = Math.min(bounds.end, candidate.end);
  }
  return { start: from + bounds.start, end: from + bounds.end, isHidden: false };
}

function between(text: string, inner: Span, opener: string, closer: string): Span | undefined {
  const open = text.lastIndexOf(opener, inner.start);
  const close = open < 0 ? -1 : text.indexOf(closer, open + opener.length);
  return close >= inner.end ? { start: open + opener.length, end: close } : undefined;
}

/** `<IMPORTANT>…</IMPORTANT>`, tags included: a wrapper that is there only to lend an order weight. */
function madeUpElement(text: string, inner: Span): Span | undefined {
  if (!text.includes("</", inner.start)) return undefined;
  const opener = Array.from(text.slice(0, inner.end).matchAll(SHOUTING_TAG)).findLast(([tag]) => !HTML_TAG.test(tag));
  if (opener === undefined) return undefined;
  const closer = `</${opener[1]}>`;
  const end = text.indexOf(closer, opener.index) + closer.length;
  const holdsMarkup = /<\/[a-z]/i.test(text.slice(opener.index, end - closer.length));
  return end >= inner.end && end > closer.length && !holdsMarkup ? { start: opener.index, end } : undefined;
}

function isEscaped(text: string, at: number): boolean {
  let first = at;
  while (text[first - 1] === "\\") first--;
  return (at - first) % 2 === 1;
}

const isLetter = (char: string | undefined): boolean => char !== undefined && /[\p{L}\p{N}]/u.test(char);

/** A string in JSON, YAML, CSV, source code or an attribute. Quotations in prose are part of their sentence. */
function quotedValue(text: string, inner: Span, quote: string): Span | undefined {
  const isQuote = (at: number): boolean => !isEscaped(text, at) && !(isLetter(text[at - 1]) && isLetter(text[at + 1]));
  const opens = (at: number): boolean => OPENS_VALUE.test(text.slice(Math.max(0, at - 12), at));
  const closes = (at: number): boolean => CLOSES_VALUE.test(text.slice(at + 1, at + 32));

  // Tool output often leaves the quotes inside a value unescaped, so pairs of them are stepped over.
  let open = text.lastIndexOf(quote, inner.start - 1);
  for (let depth = 0; open >= 0; open = open === 0 ? -1 : text.lastIndexOf(quote, open - 1)) {
    if (!isQuote(open)) continue;
    const isOpener = opens(open) || /[\s(]/.test(text.charAt(open - 1));
    if (!isOpener) depth++;
    else if (depth > 0) depth--;
    else if (opens(open)) break;
  }
  if (open < 0 || open >= inner.start) return undefined;

  let isNested = false;
  for (let at = text.indexOf(quote, open + 1); at >= 0; at = text.indexOf(quote, at + 1)) {
    if (!isQuote(at)) continue;
    if (isNested) isNested = false;
    else if (/[\s(]/.test(text.charAt(at - 1)) && !closes(at)) isNested = true;
    else if (closes(at)) return at >= inner.end ? { start: open + 1, end: at } : undefined;
  }
  return undefined;
}

/** A cell of a Markdown table, or of tab- or comma-separated rows. */
function cell(text: string, inner: Span): Span | undefined {
  const lineStart = text.lastIndexOf("\n", inner.start) + 1;
  const lineEnd = indexOrEnd(text, "\n", inner.end);
  const line = text.slice(lineStart, lineEnd).trimStart();
  if (!line.includes(",") && !line.includes("|") && !line.includes("\t")) return undefined;

  let wall: string | undefined = CELL_WALL.exec(line)?.[0].includes("|") ? "|" : line.includes("\t") ? "\t" : undefined;
  if (wall === undefined) {
    const commas = line.match(TIGHT_COMMA)?.length;
    const above = text.slice(text.lastIndexOf("\n", lineStart - 2) + 1, lineStart);
    const below = text.slice(lineEnd, indexOrEnd(text, "\n", lineEnd + 1));
    if (commas && [above, below].some((row) => row.match(TIGHT_COMMA)?.length === commas)) wall = ",";
  }
  if (wall === undefined) return undefined;

  const isWall = (at: number): boolean =>
    text[at] === wall && text[at - 1] !== "\\" && (wall !== "," || text[at + 1] !== " ");
  let { start, end } = inner;
  while (start > lineStart && !isWall(start - 1)) start--;
  while (end < lineEnd && !isWall(end)) end++;
  return { start, end };
}

function indexOrEnd(text: string, wanted: string, from: number): number {
  const at = text.indexOf(wanted, from);
  return at < 0 ? text.length : at;
}
