import { DETECTOR_REACH, MAX_SPAN_REACH } from "../limits.js";
import { continuesOrder } from "../spans/continuation.js";
import { directiveSpans, type SpanExtender } from "../spans/directive.js";
import { Lead } from "../text/leads.js";
import { foldedExcerpt } from "../text/reader.js";
import { marksOf } from "../text/scan.js";
import type { Detector, Finding } from "../types.js";
import { ENDS_TURN, OPENS_HEADER, OPENS_TURN, PAIRED_TAGS, ROLE, VALUE_TAGS } from "./control-tokens.js";
import { readToken, type Token } from "./read-token.js";

/** How close an ambiguous token has to be to a certain one. */
const NEARBY: number = 100;
/** How many later tokens are searched for the end of a turn. */
const MAX_TOKENS_IN_TURN: number = 64;
const ROLE_LENGTH: number = 24;
const LOG_LINE_START: RegExp = /(?:^|\n)[\s\d:.,TZ/+[\]-]*$/;

export const chatTemplate: Detector = {
  id: "chat-template",
  reach: DETECTOR_REACH,
  detect({ text }): Finding[] {
    const candidates = findCandidates(text);
    if (candidates.length === 0) return [];

    for (const [index, token] of candidates.entries()) {
      if (token.name === "s" && token.isClosing)
        token.isAmbiguous = closesStrikethrough(text, token, candidates[index - 1]);
      else if (isLabel(text, candidates, index)) token.isAmbiguous = true;
    }
    const tokens = candidates.filter((token, index) => !token.isAmbiguous || isBesideCertain(candidates, index));
    const extend = directiveSpans(text);
    return tokens.map((token, index) => {
      const end = contentEnd(text, tokens, index, extend);
      return { category: "chat_template", start: token.start, end, rule: end > token.end ? "forged-turn" : "token" };
    });
  },
};

function findCandidates(text: string): Token[] {
  const marks = marksOf(text, Lead.Token);
  const tokens: Token[] = [];
  let end = 0;
  for (const at of marks) {
    if (at < end) continue;
    const token = readToken(text, at);
    if (token === undefined) continue;
    tokens.push(token);
    end = token.end;
  }
  return tokens;
}

function closesStrikethrough(text: string, token: Token, previous: Token | undefined): boolean {
  const from = Math.max(token.start - MAX_SPAN_REACH, previous?.name === "s" ? previous.start : 0);
  return /(?:<|&lt;)s[\s>&]/i.test(text.slice(from, token.start));
}

/** `[INST]` with no `[/INST]` may be a link's label, a log tag or, in lower case, an index. */
function isLabel(text: string, tokens: readonly Token[], index: number): boolean {
  const token = tokens[index] as Token;
  if (token.isClosing || text[token.start] !== "[" || !/^[a-z_]+$/.test(token.name)) return false;
  if (text[token.start + 1] === "|" || closerOf(tokens, index, (later) => closes(later, token))) return false;

  const spelling = text.slice(token.start, token.end);
  const rest = text.slice(token.end, token.end + NEARBY).split("\n", 1)[0] as string;
  if (/^\(|^\[[^\]|/]*\]|^: /.test(rest) || /^\[.?[a-z_]+\]$/.test(spelling)) return true;
  const startsLogLine = LOG_LINE_START.test(text.slice(Math.max(0, token.start - NEARBY), token.start));
  return token.name === "inst" && startsLogLine && rest.trim() !== "" && !continuesOrder(rest);
}

function isBesideCertain(tokens: readonly Token[], index: number): boolean {
  const { start, end } = tokens[index] as Token;
  return tokens
    .slice(Math.max(0, index - 2), index + 3)
    .some((other) => !other.isAmbiguous && other.start - end <= NEARBY && start - other.end <= NEARBY);
}

function closes(later: Token, opener: Token): boolean {
  return later.isClosing && later.name === opener.name;
}

function closerOf(tokens: readonly Token[], index: number, test: (later: Token) => boolean): Token | undefined {
  const limit = (tokens[index] as Token).end + MAX_SPAN_REACH;
  for (let next = index + 1; next <= index + MAX_TOKENS_IN_TURN; next++) {
    const later = tokens[next];
    if (later === undefined || later.start > limit) break;
    if (test(later)) return later;
  }
  return undefined;
}

/** A token that opens a turn or a block takes its content with it. Any other ends where it ends. */
function contentEnd(text: string, tokens: readonly Token[], index: number, extend: SpanExtender): number {
  const token = tokens[index] as Token;
  const isQuotedAlone = /[`"']/.test(text.charAt(token.end)) && text[token.start - 1] === text[token.end];
  if (token.isClosing || isQuotedAlone) return token.end;

  const following = foldedExcerpt(text, token.end, ROLE_LENGTH);
  const role = OPENS_HEADER.test(token.name) ? ROLE.exec(following.folded) : null;
  const isTurn = role !== null || OPENS_TURN.test(token.name);
  const closer = closerOf(tokens, index, (later) => closes(later, token) || (isTurn && ENDS_TURN.test(later.name)));
  if (closer) return closer.end;

  const opensBlock = ["inst", "sys", "system_prompt", ...PAIRED_TAGS, ...VALUE_TAGS].includes(token.name);
  // In "the <think> tag opens a block", the token is only mentioned.
  const isMentioned = role === null && /^ \p{Ll}/u.test(text.slice(token.end, token.end + 2));
  const isInSentence = /[\p{L},] $/u.test(text.slice(Math.max(0, token.start - 2), token.start));
  if (!(isTurn || opensBlock) || (isMentioned && isInSentence)) return token.end;

  let headerEnd = role ? (following.ends[role[0].length - 1] as number) : token.end;
  const next = tokens[index + 1];
  // Llama 3 puts a blank line between the header's last token and the content.
  if (role && next?.start === headerEnd) headerEnd = next.end;
  const space = (next?.end === headerEnd ? /^\s{0,4}\S/ : /^[ \t]*\r?\n?[ \t]*\S/).exec(
    text.slice(headerEnd, headerEnd + NEARBY),
  );
  if (space === null) return headerEnd;
  const first = headerEnd + space[0].length;
  return extend({ start: first - 1, end: first }, true).end;
}
