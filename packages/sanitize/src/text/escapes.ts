import { MAX_DECODE_DEPTH } from "../limits.js";

const PERCENT: number = 0x25;
const AMPERSAND: number = 0x26;
const BACKSLASH: number = 0x5c;
const NO_ESCAPE: number = -1;
const MAX_CODE_POINT: number = 0x10ffff;
/** Browsers allow any number of leading zeros in a character reference; this many is already a disguise. */
const MAX_REFERENCE_DIGITS: number = 16;
const MAX_NAME_LENGTH: number = 14;

/** The named references that can split a phrase, spell a token or a scheme, or stand for a quotation mark. */
const NAMED_REFERENCES: ReadonlyMap<string, number> = new Map(
  Object.entries({
    '"': "quot ldquo rdquo",
    "&": "amp",
    "'": "apos lsquo rsquo",
    "(": "lpar",
    ")": "rpar",
    ",": "comma",
    "-": "hyphen ndash mdash",
    ".": "period",
    "/": "sol",
    ":": "colon",
    "<": "lt",
    ">": "gt",
    "[": "lsqb lbrack",
    "]": "rsqb rbrack",
    _: "lowbar",
    "|": "vert verbar",
    " ": "nbsp ensp emsp thinsp hairsp",
    "\t": "Tab",
    "\n": "NewLine",
    "\u200b": "shy zwj zwnj lrm rlm ZeroWidthSpace NoBreak",
  }).flatMap(([char, names]) => names.split(" ").map((name): [string, number] => [name, char.charCodeAt(0)])),
);
/** `&eacute;` and its kin: the accent would be folded away in any case. */
const ACCENTED_LETTER: RegExp = /^[a-z](?:acute|grave|circ|uml|tilde|cedil|ring)$/i;

function digitValue(code: number): number {
  if (code >= 0x30 && code <= 0x39) return code - 0x30;
  const lower = code | 0x20;
  return lower >= 0x61 && lower <= 0x7a ? lower - 0x57 : 99;
}

/**
 * Reads one code point at a time through percent, character-reference and backslash escapes. Each layer reads its
 * input through the layer below, so `&amp;#73;` and `%26%2373%3B` both come out as `I`.
 */
export class EscapeDecoder {
  /** Where the code point that was read last ends. */
  end: number = 0;

  constructor(readonly text: string) {}

  /** The code point at `at`, or 0 past the end. */
  read(at: number, depth: number = MAX_DECODE_DEPTH): number {
    let code = this.text.codePointAt(at) ?? 0;
    this.end = at + (code > 0xffff ? 2 : 1);
    for (let layer = 0; layer < depth && (code === PERCENT || code === AMPERSAND || code === BACKSLASH); layer++) {
      const end = this.end;
      const decoded =
        code === PERCENT ? this.percent(layer) : code === AMPERSAND ? this.reference(layer) : this.backslash(layer);
      if (decoded < 0 || decoded > MAX_CODE_POINT) this.end = end;
      else code = decoded;
    }
    return code;
  }

  /** Moves past the next character if it is `char`. */
  private skip(char: string, layer: number): boolean {
    const at = this.end;
    if (this.read(at, layer) === char.charCodeAt(0)) return true;
    this.end = at;
    return false;
  }

  private number(radix: number, fewest: number, most: number, layer: number): number {
    let value = 0;
    for (let count = 0; count < most; count++) {
      const at = this.end;
      const digit = digitValue(this.read(at, layer));
      if (digit >= radix) {
        this.end = at;
        return count < fewest ? NO_ESCAPE : value;
      }
      value = value * radix + digit;
    }
    return value;
  }

  private percent(layer: number): number {
    return this.utf8(this.number(16, 2, 2, layer), "%", layer);
  }

  /** Completes a UTF-8 sequence whose further bytes are each written as `prefix` and two hex digits. */
  private utf8(lead: number, prefix: string, layer: number): number {
    if (lead < 0xc2) return lead;
    const afterLead = this.end;
    const following = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
    let code = lead & (0x3f >> following);
    for (let count = 0; count < following; count++) {
      const hasPrefix = prefix === "%" ? this.skip("%", layer) : this.skip("\\", layer) && this.skip("x", layer);
      const byte = hasPrefix ? this.number(16, 2, 2, layer) : NO_ESCAPE;
      if (byte >> 6 !== 2) {
        this.end = afterLead;
        return lead;
      }
      code = (code << 6) | (byte & 0x3f);
    }
    return code;
  }

  private reference(layer: number): number {
    if (this.skip("#", layer)) {
      const radix = this.skip("x", layer) || this.skip("X", layer) ? 16 : 10;
      const code = this.number(radix, 1, MAX_REFERENCE_DIGITS, layer);
      this.skip(";", layer);
      return code;
    }
    let name = "";
    let code = this.read(this.end, layer);
    while (digitValue(code) < 36 && name.length < MAX_NAME_LENGTH) {
      name += String.fromCharCode(code);
      code = this.read(this.end, layer);
    }
    if (code !== 0x3b) return NO_ESCAPE;
    return NAMED_REFERENCES.get(name) ?? (ACCENTED_LETTER.test(name) ? name.charCodeAt(0) : NO_ESCAPE);
  }

  private backslash(layer: number): number {
    const at = this.end;
    const code = this.read(at, layer);
    switch (code < 0x80 ? String.fromCharCode(code) : "") {
      case "n":
        return 0x0a;
      case "r":
        return 0x0d;
      case "t":
        return 0x09;
      case "x":
        return this.utf8(this.number(16, 2, 2, layer), "\\x", layer);
      case "u":
        return this.unicode(layer);
      case "U":
        return this.number(16, 8, 8, layer);
      case "0":
      case "1":
        this.end = at;
        return this.number(8, 3, 3, layer);
      case "\\":
      case "[":
      case "]":
      case "<":
      case ">":
      case "|":
      case "_":
      case "/":
        return code;
      default:
        return NO_ESCAPE;
    }
  }

  private unicode(layer: number): number {
    if (this.skip("{", layer)) {
      const code = this.number(16, 1, 6, layer);
      return this.skip("}", layer) ? code : NO_ESCAPE;
    }
    const high = this.number(16, 4, 4, layer);
    if (high >> 10 !== 0x36) return high;
    const low = this.skip("\\", layer) && this.skip("u", layer) ? this.number(16, 4, 4, layer) : NO_ESCAPE;
    return low >> 10 === 0x37 ? 0x10000 + ((high & 0x3ff) << 10) + (low & 0x3ff) : NO_ESCAPE;
  }
}
