export enum Sextet {
  FirstLowerCase = 26,
  /** May be an escape for a base64 character, or a wrapped line. */
  Interruption = 0xfe,
  None = 0xff,
}

const SEXTETS: Uint8Array = new Uint8Array(0x80).fill(Sextet.None);
for (const [value, char] of Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/").entries()) {
  SEXTETS[char.charCodeAt(0)] = value;
}
SEXTETS[0x2d] = 62;
SEXTETS[0x5f] = 63;
for (const char of "%&\\\r\n") SEXTETS[char.charCodeAt(0)] = Sextet.Interruption;

export function sextetOf(code: number): number {
  return code < 0x80 ? (SEXTETS[code] as number) : Sextet.None;
}

/** The fewest characters of base64 that are worth decoding. */
export const MIN_RUN: number = 16;

/** Whether the character at `at` may be in a run that is long enough. Most capitals are in ordinary words. */
export function mayBeInRun(units: Uint16Array, length: number, at: number): boolean {
  let start = at;
  while (start > 0 && at - start < MIN_RUN && sextetOf(units[start - 1] as number) < Sextet.Interruption) start--;
  let end = at + 1;
  while (end < length && end - start < MIN_RUN && sextetOf(units[end] as number) < Sextet.Interruption) end++;
  if (end - start >= MIN_RUN || start <= 0 || end >= length) return true;
  // The run may go on through an escape.
  return units[end] === 0x25 || units[end] === 0x26 || (units[end] === 0x5c && units[end + 1] !== 0x6e);
}
