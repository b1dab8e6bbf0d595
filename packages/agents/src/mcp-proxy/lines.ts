import type { Readable, Writable } from "node:stream";
import { GuardedError } from "@guarded/sanitize";

export const MAX_MESSAGE_BYTES: number = 64 * 2 ** 20;
const LINE_FEED: number = 0x0a;

export function tooLarge(): GuardedError {
  return new GuardedError("message_too_large", `A message is over the limit of ${MAX_MESSAGE_BYTES / 2 ** 20} MiB.`);
}

/** Handles each line that is not blank, in turn. Unlike `readline`, it has a limit and splits only at line feeds. */
export async function eachLine(stream: Readable, handle: (line: string) => Promise<void>): Promise<void> {
  let parts: Buffer[] = [];
  let size = 0;

  function add(part: Buffer): void {
    size += part.length;
    if (size > MAX_MESSAGE_BYTES) throw tooLarge();
    parts.push(part);
  }

  async function flush(): Promise<void> {
    const line = Buffer.concat(parts).toString().trim();
    parts = [];
    size = 0;
    if (line !== "") await handle(line);
  }

  try {
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      let start = 0;
      for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
        add(chunk.subarray(start, end));
        start = end + 1;
        await flush();
      }
      if (start < chunk.length) add(chunk.subarray(start));
    }
  } catch (error) {
    // The proxy destroys a stream that it has finished with.
    if ((error as NodeJS.ErrnoException).code === "ERR_STREAM_PREMATURE_CLOSE") return;
    throw error;
  }
  await flush();
}

/** Waits until the reader has taken the line, or has left. */
export function writeLine(stream: Writable, line: string): Promise<void> {
  return new Promise((resolve) => stream.write(`${line}\n`, () => resolve()));
}
