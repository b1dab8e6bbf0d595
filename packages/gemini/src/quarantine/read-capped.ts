import { tooLarge } from "../formats/failures.js";
import { MAX_OUTPUT_BYTES } from "../limits.js";

/** Reads a stream as text, and stops as soon as it passes the limit on Gemini's output. */
export async function readCapped(stream: AsyncIterable<Uint8Array>): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_OUTPUT_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}
