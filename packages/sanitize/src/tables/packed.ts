// Generated tables are stored in base64. Sorted keys are stored as their differences, seven bits to a byte, low bits
// first, with the top bit set on all but a difference's last byte.

/** One character for each byte. */
export function unpackBytes(base64: string): string {
  return atob(base64);
}

export function unpackSignedBytes(base64: string): Int8Array {
  const chars = unpackBytes(base64);
  const bytes = new Int8Array(chars.length);
  for (let at = 0; at < chars.length; at++) bytes[at] = chars.charCodeAt(at);
  return bytes;
}

export function packBytes(bytes: readonly number[]): string {
  return btoa(bytes.map((byte) => String.fromCharCode(byte & 0xff)).join(""));
}

export function unpackKeys(base64: string): Int32Array {
  const bytes = unpackBytes(base64);
  const keys = new Int32Array(bytes.length);
  let count = 0;
  let key = 0;
  let shift = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes.charCodeAt(at);
    key += (byte & 0x7f) << shift;
    shift = byte & 0x80 ? shift + 7 : 0;
    if (shift === 0) keys[count++] = key;
  }
  return keys.subarray(0, count);
}

export function packKeys(sorted: readonly number[]): string {
  const bytes: number[] = [];
  for (const [index, key] of sorted.entries()) {
    let difference = key - (sorted[index - 1] ?? 0);
    for (; difference >= 0x80; difference >>>= 7) bytes.push((difference & 0x7f) | 0x80);
    bytes.push(difference);
  }
  return packBytes(bytes);
}
