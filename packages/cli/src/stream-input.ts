import { GuardedError } from "@guarded/sanitize/url/core";
import { decode, openDecoder, refuseIso2022, refuseMisreadText } from "./encoding.js";
import { readChunks } from "./input.js";

/** Enough text to tell UTF-16 from a stray NUL. */
const SAMPLE_LENGTH: number = 4_096;
/** An escape sequence of ISO-2022-JP may begin this far back in the last piece. */
const OVERLAP: number = 2;

/** Reads a file, or standard input, piece by piece. The first piece waits until it can show a wrong encoding. */
export async function* streamText(
  path: string,
  encoding?: string,
  sampleLength: number = SAMPLE_LENGTH,
): AsyncGenerator<string> {
  const decoder = await openDecoder(encoding);
  let sample: string | undefined = "";
  let tail = "";
  for await (const chunk of readChunks(path)) {
    let text = decode(decoder, chunk);
    refuseIso2022(tail + text, decoder.encoding);
    tail = (tail + text.slice(-OVERLAP)).slice(-OVERLAP);
    if (sample !== undefined) {
      sample += text;
      if (sample.length < sampleLength) continue;
      refuseMisreadText(sample, decoder.encoding);
      // In some scripts the only sign of UTF-16 is the line break that ends the text.
      refuseMisreadText(/^.*\n\0?/s.exec(sample)?.[0] ?? "", decoder.encoding);
      [text, sample] = [sample, undefined];
    }
    yield text;
  }
  const rest = (sample ?? "") + decode(decoder);
  refuseMisreadText(rest, decoder.encoding);
  yield rest;
}

/** The lines that each piece of input completes, so that a live source is answered without waiting for more. */
export async function* streamLines(path: string, maxLength: number, encoding?: string): AsyncGenerator<string[]> {
  let unfinished = "";
  let count = 0;
  for await (const text of streamText(path, encoding, 1)) {
    const lines = text.split("\n");
    lines[0] = unfinished + lines[0];
    if (lines[0].length > maxLength) {
      throw new GuardedError("input_too_large", `Line ${count + 1} is too long: the limit is ${maxLength} characters.`);
    }
    unfinished = lines.pop() as string;
    count += lines.length;
    yield lines;
  }
  yield [unfinished];
}
