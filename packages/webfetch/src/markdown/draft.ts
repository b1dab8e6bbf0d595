import type { Sanitizer, Span } from "@guarded/sanitize";
import { collapseSpace } from "../html/tree.js";

/** Markdown syntax that goes into the text at `at`. */
interface Mark {
  at: number;
  syntax: string;
  /** The text that it and its partner enclose. An escape has none. */
  around?: Span;
}

/** What would turn a page's text into a link, a tag or code. Invisible characters in between get removed later. */
const ACTIVE: RegExp = /`|\\(?![\w ])|<(?![ \d=])|\](?=[(:]|[\p{C}\p{DI}])/gu;
const ACTIVE_IN_LINK: RegExp = /[`[\]\\<]/g;
const VISIBLE: RegExp = /[^\p{C}\p{DI}]/u;
const MAYBE_ACTIVE: RegExp = /[`\\<[\]]/;
/** What would start a heading, a quotation, a list, a fence or a rule. */
const ACTIVE_AT_START: RegExp = /^(?:#{1,6}(?: |$)|>|[-+*] |~~~|[-=_*]{3,} ?$)/;
/** Deeper lists and quotations are not indented further, which keeps the text proportional to the page. */
const MAX_INDENT: number = 24;

/**
 * Markdown in the making. Inline syntax is kept apart from the text until the end, so that the sanitizer can first read
 * the words as a person does, with no link or backtick in the middle of a phrase.
 */
export class Draft {
  /** Within a table cell or a heading, line breaks become spaces. */
  isOneLine: boolean = false;
  isInCell: boolean = false;
  isInLink: boolean = false;
  isInCode: boolean = false;
  private text: string = "";
  private readonly marks: Mark[] = [];
  private indent: string = "";
  /** What the next text has to write first. Nothing is written for an element that turns out empty. */
  private breaks: number = 0;
  private gapIndent: string = "";
  private lead: string | undefined;
  private hasSpace: boolean = false;
  private isLineStart: boolean = true;
  private unopened: Mark[] = [];
  private endsInBracket: boolean = false;

  breakLine(count: 1 | 2): void {
    if (this.isOneLine) this.hasSpace = true;
    else if (this.lead === undefined) this.breaks = Math.max(this.breaks, count);
  }

  /** Two in a row end the paragraph. */
  lineBreak(): void {
    this.breakLine(this.breaks > 0 ? 2 : 1);
  }

  /** Puts `first` before the first line that `write` writes, and `rest` before the others. */
  prefixed(first: string, rest: string, write: () => void): void {
    const { indent, lead } = this;
    if (this.isOneLine || indent.length > MAX_INDENT) {
      write();
      return;
    }
    this.lead = (lead ?? indent) + first;
    this.indent += rest;
    write();
    this.indent = indent;
    this.gapIndent = this.gapIndent.slice(0, indent.length);
    if (this.lead !== undefined) this.lead = lead;
  }

  /** Puts `open` and `close` around what `write` writes. `close` is not asked for if that is nothing. */
  enclosed(open: string, close: () => string | undefined, write: () => void): void {
    const around = { start: -1, end: -1 };
    const opener = { at: -1, syntax: open, around };
    this.unopened.push(opener);
    write();
    if (opener.at < 0) {
      this.unopened.pop();
      return;
    }
    const syntax = close();
    around.start = opener.at;
    around.end = this.text.length;
    if (syntax === undefined) opener.syntax = "";
    else this.marks.push({ at: around.end, syntax, around });
  }

  /** The page's own words. */
  words(raw: string): void {
    const spaced = collapseSpace(raw);
    const text = spaced.slice(spaced.startsWith(" ") ? 1 : 0, spaced.endsWith(" ") ? -1 : undefined);
    this.hasSpace ||= spaced.startsWith(" ");
    if (text === "") return;
    const startsLine = this.startText();
    const at = this.text.length;
    const offsets = new Set<number>();
    if (!this.isInCode) {
      if (startsLine && ACTIVE_AT_START.test(text)) offsets.add(0);
      // The two halves of `](` may lie in different elements.
      const secondHalf = this.endsInBracket && !this.isInLink ? text.search(VISIBLE) : -1;
      if (/[(:]/.test(text.charAt(secondHalf))) offsets.add(secondHalf);
      if (MAYBE_ACTIVE.test(text))
        for (const { index } of text.matchAll(this.isInLink ? ACTIVE_IN_LINK : ACTIVE)) offsets.add(index);
    }
    if (this.isInCell && text.includes("|")) for (const { index } of text.matchAll(/\|/g)) offsets.add(index);
    for (const offset of offsets) this.marks.push({ at: at + offset, syntax: "\\" });
    this.append(text);
    this.hasSpace = spaced.endsWith(" ");
  }

  /** An item of a list. The next one follows on the next line, even when each holds a paragraph. */
  item(marker: string, write: () => void): void {
    const { length } = this.text;
    this.breakLine(1);
    this.prefixed(marker, " ".repeat(marker.length), write);
    if (this.isOneLine) this.hasSpace = true;
    else if (this.text.length > length) this.breaks = 1;
  }

  /** Lines that are indented and otherwise left alone. */
  lines(text: string): void {
    this.verbatim(text.replace(/\r\n?|\n/g, `\n${this.indent}`));
  }

  /** Syntax of our own. */
  verbatim(text: string): void {
    this.startText();
    this.append(text);
  }

  /** The Markdown, in which passages that the sanitizer objects to are left bare for it to remove. */
  finish(sanitizer: Sanitizer): string {
    const { text } = this;
    if (this.marks.length === 0) return text;
    const findings = sanitizer.inspect(text);
    const inFinding = new Uint8Array(findings.length > 0 ? text.length + 1 : 0);
    for (const { start, end } of findings) inFinding.fill(1, start, end);
    const isSuspect = ({ at, around }: Mark): boolean =>
      around ? inFinding.subarray(around.start, around.end).includes(1) : inFinding[at] === 1;
    let markdown = "";
    let written = 0;
    let lastSyntax = "";
    for (const mark of this.marks.sort((a, b) => a.at - b.at)) {
      if (findings.length > 0 && isSuspect(mark)) continue;
      // An exclamation mark would make a picture of the link after it.
      const isAfterBang = mark.syntax === "[" && mark.at > written && text[mark.at - 1] === "!";
      // Two code spans that touch would be read as one with other ends.
      if (mark.at === written && lastSyntax.endsWith("`") && mark.syntax.startsWith("`")) markdown += " ";
      lastSyntax = mark.syntax || lastSyntax;
      markdown += isAfterBang ? `${text.slice(written, mark.at - 1)}\\![` : text.slice(written, mark.at) + mark.syntax;
      written = mark.at;
    }
    return markdown + text.slice(written);
  }

  private append(text: string): void {
    this.text += text;
    if (!this.endsInBracket || VISIBLE.test(text)) this.endsInBracket = text.endsWith("]");
  }

  private startText(): boolean {
    const startsLine = this.isLineStart || this.breaks > 0 || this.lead !== undefined;
    if (startsLine) {
      if (!this.isLineStart) this.text += this.breaks > 1 ? `\n${this.gapIndent.trimEnd()}\n` : "\n";
      this.append(this.lead ?? this.indent);
    } else if (this.hasSpace) {
      this.append(" ");
    }
    for (const mark of this.unopened) {
      mark.at = this.text.length;
      this.marks.push(mark);
    }
    if (this.unopened.length > 0) this.unopened = [];
    this.gapIndent = this.indent;
    this.breaks = 0;
    this.lead = undefined;
    this.hasSpace = false;
    this.isLineStart = false;
    return startsLine;
  }
}
