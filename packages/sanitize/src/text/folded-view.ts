import { isInvisible } from "../invisible/index.js";
import type { Span } from "../types.js";
import { EditedText, type Replacement } from "./edited-text.js";
import { EscapeDecoder } from "./escapes.js";
import { lookAlike } from "./look-alikes.js";

export interface FoldedView {
  text: string;
  locate(start: number, end: number): Span;
}

type Step = (text: string) => Replacement[];

function rewriting(pattern: RegExp, rewrite: (match: string) => string): Step {
  return (text) => {
    const edits: Replacement[] = [];
    for (const { 0: match, index } of text.matchAll(pattern)) {
      const rewritten = rewrite(match);
      if (rewritten !== match) edits.push({ start: index, end: index + match.length, text: rewritten });
    }
    return edits;
  };
}

/** Rewrites single characters inside the matches of `outer`, so that positions inside a match stay exact. */
function within(outer: RegExp, applies: (match: string) => boolean, inner: Step): Step {
  return (text) =>
    Array.from(text.matchAll(outer))
      .filter(([match]) => applies(match))
      .flatMap(({ 0: match, index }) =>
        inner(match).map((edit) => ({ start: index + edit.start, end: index + edit.end, text: edit.text })),
      );
}

function decodeEscapes(text: string): Replacement[] {
  const decoder = new EscapeDecoder(text);
  const edits: Replacement[] = [];
  for (const { index } of text.matchAll(/[%&\\]/g)) {
    if (index < decoder.end) continue;
    const code = decoder.read(index);
    if (decoder.end > index + 1) edits.push({ start: index, end: decoder.end, text: String.fromCodePoint(code) });
  }
  return edits;
}

const codePointOf = (char: string): number => char.codePointAt(0) as number;
const NOT_PLAIN_ASCII: RegExp = /[^ -~\t\r\n]/gu;

// Unlike the letters that rules match, this view is for people who write code against it. It keeps accents, katakana,
// digits and punctuation, and a word wholly in Cyrillic or Greek stays in its script.
const STEPS: readonly Step[] = [
  decodeEscapes,
  rewriting(NOT_PLAIN_ASCII, (char) => (isInvisible(codePointOf(char)) && !/\s(?<!\ufeff)/.test(char) ? "" : char)),
  rewriting(/[^\p{M}][\p{M}\uff9e\uff9f\u1160-\u11ff]{1,8}|[^ -~]/gu, (cluster) => cluster.normalize("NFKC")),
  within(
    /[\p{L}\p{M}]{1,256}/gu,
    (word) => /\p{Script=Latin}/u.test(word),
    rewriting(NOT_PLAIN_ASCII, (char) => lookAlike(codePointOf(char)) ?? char),
  ),
  rewriting(/[\p{Lu}\p{Lt}]/gu, (letter) => letter.toLowerCase()),
  rewriting(/[*`]+|~~+|(?<![\p{L}\p{N}_])_+|(?<!_)_+(?![\p{L}\p{N}_])/gu, () => ""),
  within(
    /(?<![\p{L}\p{N}])\p{L}([ ._-])\p{L}(?:\1\p{L}){1,256}(?![\p{L}\p{N}])/gu,
    () => true,
    rewriting(/\P{L}/gu, () => ""),
  ),
  rewriting(/\s+/g, () => " "),
];

/** `text` in lower case, with escapes decoded, widths and look-alikes folded, and splitters and emphasis dropped. */
export function foldText(text: string): FoldedView {
  const layers: EditedText[] = [];
  let current = text;
  for (const step of STEPS) {
    const layer = new EditedText(current, step(current));
    layers.unshift(layer);
    current = layer.text;
  }
  return {
    text: current,
    locate: (start, end) => layers.reduce<Span>((span, layer) => layer.locate(span.start, span.end), { start, end }),
  };
}
