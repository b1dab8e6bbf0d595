import { Lead, watchLeads } from "../text/leads.js";
import { foldedExcerpt } from "../text/reader.js";
import type { Span } from "../types.js";
import {
  AMBIGUOUS_BRACKET_TOKENS,
  AMBIGUOUS_TAGS,
  BARRED_BRACKET_TOKENS,
  BRACKET_TOKENS,
  KNOWN_BARRED_NAME,
  LITERAL_TOKENS,
  LONE_TAGS,
  ONE_SIDED_TOKENS,
  PAIRED_TAGS,
  VALUE_TAGS,
} from "./control-tokens.js";

export interface Token extends Span {
  name: string;
  isClosing: boolean;
  /** Ordinary text has it too. */
  isAmbiguous: boolean;
}

interface Shape {
  /** Captures `name`, and `close` for a closing form. */
  form: RegExp;
  isAmbiguous?: boolean;
}

const MAX_TOKEN_LENGTH: number = 160;
const SHORT_TOKEN_LENGTH: number = 48;

const anyOf = (names: readonly string[]): string =>
  `(?<name>${names.map((name) => name.replace(/[[\]]/g, "\\$&")).join("|")})`;
const shape = (source: string, isAmbiguous: boolean = false): Shape => ({
  form: new RegExp(`^${source}`),
  isAmbiguous,
});

const BARRED: Shape = shape(String.raw`<(?<close>\/?)\|(?<name>[a-z][a-z0-9_:.-]{0,40}|")\|>`);

const SHAPES: readonly Shape[] = [
  BARRED,
  // With spaces inside, most names would be F# pipes.
  shape(String.raw`< ?\| ?(?<name>im_\w+|eo[mt]_id|\w+_header_id|\w+_of_\w+|endof\w+) ?\| ?>`),
  shape(String.raw`<(?<close>\/?)\|dsml\|(?<name>\w+)(?: [^<>]*)?>`),
  shape(String.raw`<\|${anyOf(ONE_SIDED_TOKENS)}>`),
  shape(String.raw`<(?<close>)${anyOf(ONE_SIDED_TOKENS)}\|>`),
  shape(String.raw`<< ?(?<close>\/?)(?<name>sys) ?>>`),
  shape(String.raw`<<+ ?(?<close>end[_ ]|\/)?(?<name>(?:external[_ ])?untrusted[_ ]\w+)(?: [^<>]*)?>>+`),
  shape(String.raw`< ?(?<close>\/?) ?${anyOf(PAIRED_TAGS)}(?:\s[^<>]*)?\/?>`),
  shape(`<${anyOf(LONE_TAGS)}>(?![@:/])`),
  shape(String.raw`<${anyOf(VALUE_TAGS)}=[\w."-]+>`),
  // The placeholder `<command-name>` is never closed.
  shape(String.raw`<(?<close>\/)(?<name>command-name)>`),
  shape(String.raw`<(?<close>\/?)${anyOf(AMBIGUOUS_TAGS)}>`, true),
  shape(String.raw`\[ ?(?<close>\/?) ?${anyOf(BRACKET_TOKENS)} ?\]`),
  shape(String.raw`\[${anyOf(AMBIGUOUS_BRACKET_TOKENS)}\]`, true),
  shape(String.raw`\[\|${anyOf(BARRED_BRACKET_TOKENS)}\|\]`),
  shape(String.raw`\[\|(?<name>user)\|\]`, true),
  shape(anyOf(LITERAL_TOKENS)),
];

watchLeads(Lead.Token, [
  ...[...PAIRED_TAGS, ...LONE_TAGS, ...AMBIGUOUS_TAGS, ...ONE_SIDED_TOKENS].map((name) => `<${name}>`),
  ...[...BRACKET_TOKENS, ...AMBIGUOUS_BRACKET_TOKENS].map((name) => `[${name}]`),
  ...LITERAL_TOKENS,
  ...Array.from("abcdefghijklmnopqrstuvwxyz|", (first) => `<|${first}`),
  ...["[|sy", "[|as", "[|en", "[|us", "<<sy", "<<<e", "<<<u", "<<en", "<<ex", "<<un"],
]);

/** The control token that starts at `at`, however it is disguised. */
export function readToken(text: string, at: number): Token | undefined {
  let excerpt = foldedExcerpt(text, at, SHORT_TOKEN_LENGTH);
  const hasAttributes = /^<[^<>]+ [^<>]+$|^<<+[^<>]+$/.test(excerpt.folded);
  if (hasAttributes) excerpt = foldedExcerpt(text, at, MAX_TOKEN_LENGTH);

  if (!/[>\][]/.test(excerpt.folded.slice(1))) return undefined;

  for (const candidate of SHAPES) {
    const match = candidate.form.exec(excerpt.folded);
    if (match === null) continue;
    const { name, close } = match.groups as { name: string; close?: string };
    const end = excerpt.ends[match[0].length - 1] as number;
    const isBetweenIdentifiers = /[\w)]/.test(text.charAt(at - 1)) && /[\w(]/.test(text.charAt(end));
    const isCode = candidate === BARRED && !KNOWN_BARRED_NAME.test(name) && (isBetweenIdentifiers || name.length < 3);
    const isClosing = Boolean(close) || (close === "" && match[0].endsWith(`<${name}|>`));
    return { start: at, end, name, isClosing, isAmbiguous: isCode || candidate.isAmbiguous === true };
  }
  return undefined;
}
