import { codePointAt, isInvisible, widthOf } from "./characters.js";

/** Long enough for a style with two 24-bit colours. */
export const MAX_CONTROL_SEQUENCE = 48;
/** Bounds a title, link or other control string, with its introducer and terminator. */
export const MAX_CONTROL_STRING = 256;

const BELL = 0x07;
const ESCAPE = 0x1b;
const CSI = 0x9b;
const STRING_TERMINATOR = 0x9c;
const OSC = 0x9d;
/** DCS, SOS, OSC, PM and APC. */
const STRING_INTRODUCERS: readonly number[] = [0x90, 0x98, OSC, 0x9e, 0x9f];
/**
 * Cursor saves, keypad modes, resets and character sets, as programs print them. ECMA-48 lets almost any character
 * follow an escape, but obeying that would let a stray one eat the next letter.
 */
const SHORT_ESCAPE: RegExp = /[78=>Mc\\]|[()][0AB]/y;

/** The C1 control at `start`, whether it is written as itself or as an escape and a letter (ECMA-48, 5.3). */
function functionAt(text: string, start: number): number {
  const code = text.charCodeAt(start);
  if (code !== ESCAPE) return code;
  const next = text.charCodeAt(start + 1);
  return next >= 0x40 && next <= 0x5f ? next + 0x40 : code;
}

function controlSequenceEnd(text: string, start: number, body: number): number | undefined {
  const limit = Math.min(text.length, start + MAX_CONTROL_SEQUENCE);
  for (let offset = body; offset < limit; offset++) {
    const code = text.charCodeAt(offset);
    // Text decoded with the wrong encoding has the one-character form before ordinary letters.
    if (code >= 0x40 && code <= 0x7e) return offset > start + 1 ? offset + 1 : undefined;
    // The only sequence in use that holds a space sets the cursor's shape; any other space starts prose.
    if (code === 0x20 ? text[offset + 1] !== "q" || offset === body : code < 0x20 || code > 0x7e) break;
  }
  return undefined;
}

function controlStringEnd(text: string, start: number, body: number): number | undefined {
  const isCommand = functionAt(text, start) === OSC;
  const first = text.charCodeAt(body);
  if (isCommand && !(first >= 0x30 && first <= 0x39)) return undefined;
  const limit = Math.min(text.length, start + MAX_CONTROL_STRING - 1);
  for (let offset = body; offset < limit; ) {
    const code = codePointAt(text, offset);
    if (functionAt(text, offset) === STRING_TERMINATOR) return offset + (code === ESCAPE ? 2 : 1);
    if (code === BELL && isCommand) return offset + 1;
    if (code === 0x0a || code === 0x0d || isInvisible(code)) break;
    offset += widthOf(code);
  }
  return undefined;
}

/** Where the control at `start` ends, with the escape sequence that it opens. An unfinished one loses only the control. */
export function controlEnd(text: string, start: number): number {
  const isEscape = text.charCodeAt(start) === ESCAPE;
  const body = start + (isEscape ? 2 : 1);
  const control = functionAt(text, start);
  if (control === CSI) return controlSequenceEnd(text, start, body) ?? start + 1;
  if (STRING_INTRODUCERS.includes(control)) return controlStringEnd(text, start, body) ?? start + 1;
  SHORT_ESCAPE.lastIndex = start + 1;
  return isEscape && SHORT_ESCAPE.test(text) ? SHORT_ESCAPE.lastIndex : start + 1;
}

/** Whether the control at `start` could open or close a control string. */
export function bordersControlString(text: string, start: number): boolean {
  const control = functionAt(text, start);
  return control === BELL || control === STRING_TERMINATOR || STRING_INTRODUCERS.includes(control);
}
