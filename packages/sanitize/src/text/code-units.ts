export const CHUNK_LENGTH: number = 16_384;

/** The chunk of text that is being scanned. A loop over this runs twice as fast as one over `charCodeAt`. */
export const UNITS: Uint16Array = new Uint16Array(CHUNK_LENGTH + 1);
/** A unit that stops the loops. It follows the chunk, which spares them a test of the length. */
const STOPPER: number = 0x25;

interface NodeBuffer {
  from(memory: ArrayBufferLike): { write(text: string, encoding: "utf16le"): number };
}

const isLittleEndian: boolean = new Uint8Array(Uint16Array.of(1).buffer)[0] === 1;
/** Only Node and its kin can copy a string's units in bulk. */
const bulk: ReturnType<NodeBuffer["from"]> | undefined = isLittleEndian
  ? (globalThis as { Buffer?: NodeBuffer }).Buffer?.from(UNITS.buffer)
  : undefined;

/** Fills `UNITS` from `from` on, and returns how many it holds. */
export function loadUnits(text: string, from: number): number {
  const chunk = text.slice(from, from + CHUNK_LENGTH);
  if (bulk) bulk.write(chunk, "utf16le");
  else for (let at = 0; at < chunk.length; at++) UNITS[at] = chunk.charCodeAt(at);
  UNITS[chunk.length] = STOPPER;
  return chunk.length;
}
