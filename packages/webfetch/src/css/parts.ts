import { type CSSToken, TokenType, tokenizer } from "@csstools/css-tokenizer";
import { type Budget, MAX_CSS_DEPTH, tooComplex } from "../limits.js";

type Kind = "word" | "function" | "at" | "hash" | "string" | "url" | "number" | "space" | "block" | "symbol";

/** A token, or a pair of brackets with what lies between them. */
export interface Part {
  kind: Kind;
  /** With escapes decoded. For a number, its unit; for a block, its opening bracket. */
  text: string;
  /** `text` in lower case. */
  name: string;
  number: number;
  children: readonly Part[];
  token: CSSToken;
}

const KINDS: ReadonlyMap<TokenType, Kind> = new Map([
  [TokenType.Ident, "word"],
  [TokenType.Function, "function"],
  [TokenType.AtKeyword, "at"],
  [TokenType.Hash, "hash"],
  [TokenType.String, "string"],
  [TokenType.URL, "url"],
  [TokenType.Number, "number"],
  [TokenType.Dimension, "number"],
  [TokenType.Percentage, "number"],
  [TokenType.Whitespace, "space"],
  [TokenType.OpenCurly, "block"],
  [TokenType.OpenParen, "block"],
  [TokenType.OpenSquare, "block"],
]);
const CLOSERS: Readonly<Record<string, string>> = { "{": "}", "[": "]", "(": ")" };
const NONE: readonly Part[] = [];

function toPart(token: CSSToken): Part {
  const kind = KINDS.get(token[0]) ?? "symbol";
  const data = token[4] as { value?: string | number; unit?: string } | undefined;
  const unit = token[0] === TokenType.Percentage ? "%" : (data?.unit ?? "");
  const text = kind === "number" ? unit : String(data?.value ?? token[1]);
  const number = kind === "number" ? Number(data?.value) : 0;
  return { kind, text, name: text.toLowerCase(), number, children: NONE, token };
}

const closerOf = (part: Part): string | undefined => (part.kind === "function" ? ")" : CLOSERS[part.text]);
const isOpener = ({ kind }: Part): boolean => kind === "function" || kind === "block";

/** As in a browser, the end of the text closes whatever is open. */
export function parseParts(css: string, tokens?: Budget): Part[] {
  const stream = tokenizer({ css });
  function readUntil(closer: string | undefined, depth: number): Part[] {
    if (depth > MAX_CSS_DEPTH) throw tooComplex(`its CSS nests more than ${MAX_CSS_DEPTH} deep`);
    const parts: Part[] = [];
    for (let token = stream.nextToken(); token[0] !== TokenType.EOF; token = stream.nextToken()) {
      tokens?.spend(1);
      if (token[1] === closer) break;
      if (token[0] === TokenType.Comment) continue;
      const part = toPart(token);
      if (isOpener(part)) part.children = readUntil(closerOf(part), depth + 1);
      parts.push(part);
    }
    return parts;
  }
  return readUntil(undefined, 0);
}

export function serialize(parts: readonly Part[]): string {
  return parts
    .map((part) => part.token[1] + (isOpener(part) ? serialize(part.children) + closerOf(part) : ""))
    .join("");
}

export function countParts(parts: readonly Part[]): number {
  return parts.reduce((count, part) => count + 1 + countParts(part.children), 0);
}

export function isSymbol(part: Part | undefined, symbol: string): boolean {
  return part?.kind === "symbol" && part.text === symbol;
}

export function isBlock(part: Part | undefined, opener: string): part is Part & { kind: "block" } {
  return part?.kind === "block" && part.text === opener;
}

/** The part in lower case if it is a word, and otherwise the empty string. */
export function wordOf(part: Part | undefined): string {
  return part?.kind === "word" ? part.name : "";
}

export function withoutSpace(parts: readonly Part[]): Part[] {
  return parts.filter(({ kind }) => kind !== "space");
}

export function splitAt(parts: readonly Part[], symbol: string): Part[][] {
  const groups: Part[][] = [[]];
  for (const part of parts) {
    if (isSymbol(part, symbol)) groups.push([]);
    else groups.at(-1)?.push(part);
  }
  return groups;
}

/** A function's arguments, whether commas or spaces separate them. */
export function argumentsOf({ children }: Part): Part[] {
  return children.filter((part) => part.kind !== "space" && !isSymbol(part, ","));
}
