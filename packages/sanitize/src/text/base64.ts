import type { Span } from "../types.js";
import { MIN_RUN, Sextet, sextetOf } from "./base64-alphabet.js";
import { EscapeDecoder } from "./escapes.js";
import { scan } from "./scan.js";

/** Text that was found in base64. */
export interface Payload {
  text: string;
  /** Maps a range of the decoded text to the base64 characters that spell it. */
  locate(span: Span): Span;
}

enum Size {
  /** Shorter stretches of text occur in random data, and hold no more than a token. */
  MinTextBytes = 12,
  /** The scanner notes every eighth capital, so a run with fewer would be noticed only by chance. */
  MinCapitals = 8,
  /** Text this short, in plain ASCII with no space or bracket, is an identifier. */
  MaxIdentifier = 28,
  /** Mail and PEM wrap base64 at 60 to 76 characters. */
  MinWrappedLine = 40,
}

const utf8: TextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
const SMALL_RUN: Uint8Array = new Uint8Array(4_096);

/** One run of base64, which may be escaped, or wrapped over lines. */
class Run {
  readonly sextets: Uint8Array;
  readonly length: number;
  readonly capitals: number;
  readonly end: number;

  /** Notes in `offsets`, if given, where each sextet stands. */
  constructor(
    readonly text: string,
    readonly start: number,
    offsets?: number[],
  ) {
    let sextets = SMALL_RUN;
    let length = 0;
    let capitals = 0;
    let end = start;
    let lineStart = 0;
    let lineEnd = start;
    for (let at = start; at < text.length; at++) {
      let sextet = sextetOf(text.charCodeAt(at));
      const first = at;
      if (sextet === Sextet.None) {
        // A line with spaces in it is the next sentence, and not more of the run.
        if (lineStart > 0 && text[at] === " ") {
          length = lineStart;
          end = lineEnd;
        }
        break;
      }
      if (sextet === Sextet.Interruption) {
        const decoder = new EscapeDecoder(text);
        const code = decoder.read(at);
        sextet = sextetOf(code);
        at = decoder.end - 1;
        if (sextet >= Sextet.Interruption) {
          if ((code !== 0x0a && code !== 0x0d) || length - lineStart < Size.MinWrappedLine) break;
          at = nextLineStart(decoder, code) - 1;
          lineStart = length;
          lineEnd = end;
          continue;
        }
      }
      if (length === sextets.length) sextets = doubled(sextets);
      sextets[length++] = sextet;
      capitals += (sextet - Sextet.FirstLowerCase) >>> 31;
      offsets?.push(first);
      end = at + 1;
    }
    this.sextets = sextets;
    this.length = length;
    this.capitals = capitals;
    this.end = end;
  }

  byteAt(alignment: number, index: number): number {
    const third = index % 3;
    const first = alignment + index + (index - third) / 3;
    const bits = ((this.sextets[first] as number) << 6) | (this.sextets[first + 1] as number);
    return (bits >> (4 - 2 * third)) & 0xff;
  }
}

function doubled(bytes: Uint8Array): Uint8Array {
  const larger = new Uint8Array(2 * bytes.length);
  larger.set(bytes);
  return larger;
}

function nextLineStart(decoder: EscapeDecoder, lineBreak: number): number {
  let at = decoder.end;
  if (lineBreak === 0x0d && decoder.read(at) === 0x0a) at = decoder.end;
  for (let indent = 0; indent < Size.MinWrappedLine && decoder.read(at) === 0x20; indent++) at = decoder.end;
  return at;
}

/** Every stretch of readable UTF-8 that base64 in `text` spells, at any alignment and amid any other bytes. */
export function findPayloads(text: string): Payload[] {
  const payloads: Payload[] = [];
  let end = 0;
  for (const at of scan(text).capitals) {
    if (at < end) continue;
    let start = at;
    while (start > end && sextetOf(text.charCodeAt(start - 1)) < Sextet.Interruption) start--;
    const run = new Run(text, start);
    end = Math.max(run.end, at + 1);
    if (run.length < MIN_RUN || run.capitals < Size.MinCapitals) continue;
    for (let alignment = 0; alignment < 4; alignment++) collectPayloads(run, alignment, payloads);
  }
  return payloads;
}

/** The length of the printable UTF-8 character at byte `index`, or 0. */
function characterLength(run: Run, alignment: number, index: number, byteCount: number): number {
  const lead = run.byteAt(alignment, index);
  if (lead < 0x80) return (lead >= 0x20 && lead < 0x7f) || lead === 0x0a || lead === 0x0d || lead === 0x09 ? 1 : 0;
  const length = lead < 0xc2 || lead > 0xf4 ? 0 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  if (index + length > byteCount) return 0;
  for (let next = 1; next < length; next++) if (run.byteAt(alignment, index + next) >> 6 !== 2) return 0;
  return length;
}

/** Whether byte `index` starts a printable character, or follows a byte that might. */
function mayBeText(run: Run, alignment: number, index: number, byteCount: number): boolean {
  if (run.byteAt(alignment, index) >> 6 === 2) return index > 0 && run.byteAt(alignment, index - 1) >= 0x80;
  return characterLength(run, alignment, index, byteCount) > 0;
}

function collectPayloads(run: Run, alignment: number, payloads: Payload[]): void {
  const byteCount = Math.floor(((run.length - alignment) * 6) / 8);
  // Random data is turned away by looking at the far end of each possible stretch first.
  for (let first = 0; first + Size.MinTextBytes <= byteCount; ) {
    let probe = first + Size.MinTextBytes - 1;
    while (probe >= first && mayBeText(run, alignment, probe, byteCount)) probe--;
    if (probe >= first) {
      first = probe + 1;
      continue;
    }
    let end = first;
    let isIdentifier = true;
    for (let length = 1; length > 0 && end < byteCount; end += length) {
      length = characterLength(run, alignment, end, byteCount);
      const byte = run.byteAt(alignment, end);
      if (length > 1 || byte === 0x20 || byte === 0x3c || byte === 0x5b) isIdentifier = false;
    }
    const isWorthReading = end - first >= (isIdentifier ? Size.MaxIdentifier : Size.MinTextBytes);
    if (isWorthReading) payloads.push(payloadOf(run, alignment, first, end));
    first = end + 1;
  }
}

const offsetsByRun: WeakMap<Run, number[]> = new WeakMap();

function payloadOf(run: Run, alignment: number, first: number, end: number): Payload {
  const bytes = new Uint8Array(end - first);
  for (let index = first; index < end; index++) bytes[index - first] = run.byteAt(alignment, index);
  const text = utf8.decode(bytes);

  let byteOffsets: Uint32Array | undefined;
  const sextetAt = (offset: number): number => {
    byteOffsets ??= utf8Offsets(text);
    return alignment + ((first + (byteOffsets[offset] as number)) * 4) / 3;
  };
  const locate = (span: Span): Span => {
    const offsets = offsetsByRun.get(run) ?? [];
    if (offsets.length === 0) offsets.length = new Run(run.text, run.start, offsets).length;
    offsetsByRun.set(run, offsets);
    const start = offsets[Math.floor(sextetAt(span.start))] as number;
    return { start, end: offsets[Math.ceil(sextetAt(span.end))] ?? run.end };
  };
  return { text, locate };
}

function utf8Offsets(text: string): Uint32Array {
  const offsets = new Uint32Array(text.length + 1);
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    const isSurrogate = unit >> 11 === 0x1b;
    offsets[at + 1] = (offsets[at] as number) + (unit < 0x80 ? 1 : unit < 0x800 || isSurrogate ? 2 : 3);
  }
  return offsets;
}
