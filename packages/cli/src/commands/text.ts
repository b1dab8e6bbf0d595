import { ReadableStream } from "node:stream/web";
import { setFlagsFromString } from "node:v8";
import { type StreamResult, sanitizeStream } from "@guarded/text";
import { parseArguments, usageError } from "../arguments.js";
import { STANDARD_INPUT } from "../input.js";
import { print, printAndWait, printNotice } from "../output.js";
import { summarize } from "../report.js";
import { resolveSharedOptions, SHARED_HELP, SHARED_OPTIONS } from "../shared-options.js";
import { streamText } from "../stream-input.js";

export const help: string = `Usage: guarded text [FILE] [OPTIONS]

Sanitizes FILE, or standard input. The clean text goes to standard output and a
summary to standard error.

Options:
  --json             Print the whole result instead: text, flags and verdict
${SHARED_HELP}`;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(args, { json: { type: "boolean" }, ...SHARED_OPTIONS });
  if (positionals.length > 1) throw usageError("guarded text takes one file.");
  const { sanitizer, exitCodeFor } = await resolveSharedOptions(values);

  const [path = STANDARD_INPUT] = positionals;
  // Left to itself, V8 now and then lets garbage grow to four times the live heap before it collects.
  setFlagsFromString("--heap-growing-percent=50");
  const stream = sanitizeStream({ sanitizer });
  const pieces = ReadableStream.from(streamText(path, values.encoding)).pipeThrough(stream as never);
  await (values.json ? printAsJson : printAsText)(pieces as AsyncIterable<string>, stream.result);
  return exitCodeFor((await stream.result).verdict);
}

async function printAsText(pieces: AsyncIterable<string>, result: Promise<StreamResult>): Promise<void> {
  let last = "\n";
  for await (last of pieces) await printAndWait(last);
  // On a terminal the two streams share a screen, and the summary should not continue the text's last line.
  if (process.stdout.isTTY && !last.endsWith("\n")) print("\n");
  printNotice(summarize(await result));
}

/** Writes the text as it comes. After a failure the object is left open, so that it cannot pass for a result. */
async function printAsJson(pieces: AsyncIterable<string>, result: Promise<StreamResult>): Promise<void> {
  let opening = '{\n  "text": "';
  for await (const piece of pieces) {
    await printAndWait(opening + JSON.stringify(piece).slice(1, -1));
    opening = "";
  }
  print(`${opening}",${JSON.stringify(await result, null, 2).slice(1)}\n`);
}
