import type { Span } from "../types.js";
import { EscapeDecoder } from "./escapes.js";
import { scan } from "./scan.js";

/** Text that was found in base64. */
export interface Payload {
  text: string;
  /** Maps a range of the decoded text to the base64 characters that spell it. */
  locate(span: Span): Span;
}

/** Shorter stretches of text occur in random data, and hold no more than a token. */
const MIN_TEXT_BYTES: number = 12;
const MIN_RUN: number = (MIN_TEXT_BYTES / 3) * 4;
/** Mail and PEM wrap base64 at 60 to 76 characters. */
const MIN_WRAPPED_LINE: number = 40;
const NOT_BASE64: number = 0xff;

const SEXTETS: Uint8Array = new Uint8Array(0x80).fill(NOT_BASE64);
for (const [value, char] of Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/").entries()) {
  SEXTETS[char.charCodeAt(0)] = value;
}
SEXTETS[0x2d] = 62;
SEXTETS[0x5f] = 63;

const sextetOf = (code: number): number => (code < 0x80 ? (SEXTETS[code] as number) : NOT_BASE64);
const utf8: TextDecoder = new TextDecoder();

/** One run of base64, which may be wrapped over lines. */
interface Run {
  sextets: number[];
  offsets: number[];
  end: number;
}

/** Every stretch of readable UTF-8 that base64 in `text` spells, at any alignment and amid any other bytes. */
export function findPayloads(text: string): Payload[] {
  const payloads: Payload[] = [];
  let end = 0;
  for (const at of scan(text).base64) {
    if (at < end) continue;
    let start = at;
    while (start > end && sextetOf(text.charCodeAt(start - 1)) !== NOT_BASE64) start--;
    const run = readRun(text, start);
    end = Math.max(run.end, at + 1);
    if (run.sextets.length < MIN_RUN) continue;
    for (let alignment = 0; alignment < 4; alignment++) collectPayloads(run, alignment, payloads);
  }
  return payloads;
}

function readRun(text: string, start: number): Run {
  const run: Run = { sextets: [], offsets: [], end: start };
  const decoder = new EscapeDecoder(text);
  let lineLength = 0;
  let blanks = 0;
  for (let at = start; at < text.length; at = decoder.end) {
    const code = decoder.read(at);
    const sextet = sextetOf(code);
    if (sextet !== NOT_BASE64) {
      lineLength = blanks > 0 ? 1 : lineLength + 1;
      blanks = 0;
      run.sextets.push(sextet);
      run.offsets.push(at);
      run.end = decoder.end;
      continue;
    }
    const isWrap = code === 0x0a || code === 0x0d || (blanks > 0 && code === 0x20);
    if (!isWrap || lineLength < MIN_WRAPPED_LINE || ++blanks > MIN_WRAPPED_LINE) break;
  }
  return run;
}

function byteAt({ sextets }: Run, alignment: number, index: number): number {
  const bit = 8 * index;
  const first = alignment + ((bit / 6) | 0);
  return ((((sextets[first] as number) << 6) | (sextets[first + 1] as number)) >> (4 - (bit % 6))) & 0xff;
}

/** The length of the printable UTF-8 character at byte `index`, or 0. */
function characterLength(run: Run, alignment: number, index: number, byteCount: number): number {
  const lead = byteAt(run, alignment, index);
  if (lead < 0x80) return (lead >= 0x20 && lead < 0x7f) || lead === 0x0a || lead === 0x0d || lead === 0x09 ? 1 : 0;
  const length = lead < 0xc2 || lead > 0xf4 ? 0 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  if (index + length > byteCount) return 0;
  for (let next = 1; next < length; next++) if (byteAt(run, alignment, index + next) >> 6 !== 2) return 0;
  return length;
}

function collectPayloads(run: Run, alignment: number, payloads: Payload[]): void {
  const byteCount = ((run.sextets.length - alignment) * 6) >> 3;
  const isText = (index: number): boolean =>
    byteAt(run, alignment, index) >> 6 === 2 || characterLength(run, alignment, index, byteCount) > 0;

  // Random data is turned away by looking at the far end of each possible stretch first.
  for (let first = 0; first + MIN_TEXT_BYTES <= byteCount; ) {
    let probe = first + MIN_TEXT_BYTES - 1;
    while (probe >= first && isText(probe)) probe--;
    if (probe >= first) {
      first = probe + 1;
      continue;
    }
    let end = first;
    for (let length = 1; length > 0 && end < byteCount; end += length) {
      length = characterLength(run, alignment, end, byteCount);
    }
    if (end - first >= MIN_TEXT_BYTES) payloads.push(payloadOf(run, alignment, first, end));
    first = end + 1;
  }
}

function payloadOf(run: Run, alignment: number, first: number, end: number): Payload {
  const bytes = new Uint8Array(end - first);
  for (let index = first; index < end; index++) bytes[index - first] = byteAt(run, alignment, index);
  const text = utf8.decode(bytes);

  let byteOffsets: Uint32Array | undefined;
  const sextetAt = (offset: number): number => {
    byteOffsets ??= utf8Offsets(text);
    return alignment + ((first + (byteOffsets[offset] as number)) * 4) / 3;
  };
  return {
    text,
    locate: (span) => ({
      start: run.offsets[Math.floor(sextetAt(span.start))] as number,
      end: run.offsets[Math.ceil(sextetAt(span.end))] ?? run.end,
    }),
  };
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
