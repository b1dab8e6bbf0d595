import { Break } from "../text/passage.js";
import { withMisspellings } from "./misspellings.js";
import {
  boundary,
  choice,
  containsExclusion,
  exclusion,
  gap,
  optional,
  type Pattern,
  sequence,
  words,
} from "./pattern.js";

const MAX_GAP_WORDS: number = 40;
const MAX_NESTING: number = 16;
const MAX_NODES: number = 400;
const MAX_LETTERS: number = 1_000;
/** How many phrases `a(b|c)(d|e)` may spell out. */
const MAX_SPELLINGS: number = 2_000;

const BOUNDARIES: Readonly<Record<string, number>> = {
  "^": Break.Opening,
  $: Break.Opening,
  ",": Break.Clause,
  ":": Break.Label,
};
const WORD: RegExp = /[^\s()|?@!<>=~*^$,:.[\]{}\\+]+/y;
const GAP: RegExp = /(\.{2,3})(\d+)/y;
const LIST_NAME: RegExp = /[\w-]+/y;
const SPACE: RegExp = /\s+/y;

export class PatternError extends Error {
  constructor(
    message: string,
    readonly position: number,
  ) {
    super(message);
  }
}

/** Gives the pattern that `@name` stands for, if there is such a list. */
export type ListResolver = (name: string) => Pattern | undefined;

/** Parses the pattern language described in docs/rules.md. */
export function parsePattern(source: string, resolveList: ListResolver): Pattern {
  return new Parser(source, resolveList).whole();
}

/** Refuses a pattern whose lists multiply it past what can be matched quickly. */
export function checkSize(pattern: Pattern): Pattern {
  if (pattern.size > MAX_NODES) throw new PatternError(`more than ${MAX_NODES} parts, counting its lists`, 0);
  if (pattern.weight > MAX_LETTERS) throw new PatternError(`could cover more than ${MAX_LETTERS} letters`, 0);
  return pattern;
}

class Parser {
  private at: number = 0;
  private depth: number = 0;

  constructor(
    private readonly source: string,
    private readonly resolveList: ListResolver,
  ) {}

  whole(): Pattern {
    const pattern = this.alternatives();
    if (this.at < this.source.length) this.fail('")" without "("');
    return pattern;
  }

  private fail(message: string, position: number = this.at): never {
    throw new PatternError(message, position);
  }

  private match(shape: RegExp): RegExpExecArray | null {
    shape.lastIndex = this.at;
    const found = shape.exec(this.source);
    if (found) this.at = shape.lastIndex;
    return found;
  }

  private skip(symbol: string): boolean {
    const isThere = this.source.startsWith(symbol, this.at);
    if (isThere) this.at += symbol.length;
    return isThere;
  }

  private alternatives(): Pattern {
    const options = [this.sequence()];
    while (this.skip("|")) options.push(this.sequence());
    return checkSize(choice(options));
  }

  private sequence(): Pattern {
    const parts: Pattern[] = [];
    for (this.match(SPACE); !"|)".includes(this.source.charAt(this.at)); this.match(SPACE)) {
      const part = this.part();
      const previous = parts.at(-1);
      const before = previous && lonePhrase(previous);
      const after = lonePhrase(part);
      // Plain words in a row are one phrase, which has better cues than any of them.
      if (before && after && !before.endsWith("*")) parts[parts.length - 1] = words([`${before} ${after}`]);
      else parts.push(part);
    }
    if (parts.length === 0) this.fail("expected a word");
    return checkSize(sequence(parts));
  }

  private part(): Pattern {
    const start = this.at;
    const looksBack = this.skip("<!");
    if (looksBack || this.skip("!")) {
      const inner = this.spelling();
      if (containsExclusion(inner)) this.fail("an exclusion cannot hold another", start);
      return exclusion(inner, looksBack);
    }

    const dots = this.match(GAP);
    if (dots) {
      const count = Number(dots[2]);
      if (count < 1 || count > MAX_GAP_WORDS) this.fail(`a gap is 1 to ${MAX_GAP_WORDS} words`, start);
      return gap(count, dots[1] === "...");
    }

    const mask = BOUNDARIES[this.source.charAt(this.at)];
    if (mask === undefined) return this.spelling();
    this.at++;
    return boundary(mask);
  }

  /** Pieces written without a space between them spell whole words: `ignor(e|ing)`, `rule(s)?`. */
  private spelling(): Pattern {
    const start = this.at;
    const pieces = [this.piece()];
    while (!/^[\s|),:$^.]?$/.test(this.source.charAt(this.at))) pieces.push(this.piece());
    if (pieces.length === 1) return pieces[0] as Pattern;

    let phrases = [""];
    for (const piece of pieces) {
      const inner = piece.kind === "optional" ? piece.inner : piece;
      if (inner.kind !== "words") this.fail("only plain words can be joined: put spaces between the parts", start);
      const endings = piece === inner ? inner.phrases : ["", ...inner.phrases];
      if (phrases.length * endings.length > MAX_SPELLINGS) this.fail(`more than ${MAX_SPELLINGS} spellings`, start);
      phrases = phrases.flatMap((phrase) => endings.map((ending) => phrase + ending));
    }
    if (phrases.some((phrase) => /^$|.=|\*./.test(phrase))) this.fail("these pieces do not spell a word", start);
    return words(phrases);
  }

  private piece(): Pattern {
    const piece = this.atom();
    return this.skip("?") ? optional(piece) : piece;
  }

  private atom(): Pattern {
    const start = this.at;
    if (this.skip("(")) {
      if (++this.depth > MAX_NESTING) this.fail(`brackets nested more than ${MAX_NESTING} deep`, start);
      const inner = this.alternatives();
      this.depth--;
      return this.skip(")") ? inner : this.fail('"(" without ")"', start);
    }
    if (this.skip("@")) {
      const name = this.match(LIST_NAME)?.[0] ?? this.fail("expected the name of a list");
      return this.resolveList(name) ?? this.fail(`no list is called "${name}"`, start);
    }

    const isFuzzy = this.skip("~");
    const prefix = !isFuzzy && this.skip("=") ? "=" : "";
    const word = this.match(WORD)?.[0] ?? this.fail('expected a word, "(", "@list" or a gap such as "..3"');
    if (!/[\p{L}\p{Nd}]/u.test(word)) this.fail("a word needs a letter or a digit", start);
    if (isFuzzy) return words(withMisspellings(word));
    return words([prefix + word + (prefix === "" && this.skip("*") ? "*" : "")]);
  }
}

function lonePhrase(pattern: Pattern): string | undefined {
  const phrase = pattern.kind === "words" && pattern.phrases.length === 1 ? pattern.phrases[0] : undefined;
  return phrase?.startsWith("=") ? undefined : phrase;
}
