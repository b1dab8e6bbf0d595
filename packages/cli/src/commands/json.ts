import {
  decideVerdict,
  emptyFlags,
  GuardedError,
  MAX_INPUT_LENGTH,
  mergeFlags,
  type Sanitizer,
  type Verdict,
} from "@guarded/sanitize";
import { sanitizeJsonAsync, type ValueResult } from "@guarded/text";
import { parseArguments, readFormat, usageError } from "../arguments.js";
import { readText, STANDARD_INPUT } from "../input.js";
import { print, printAndWait } from "../output.js";
import { summarize } from "../report.js";
import { resolveSharedOptions, SHARED_HELP, SHARED_OPTIONS } from "../shared-options.js";
import { streamLines } from "../stream-input.js";

export const help: string = `Usage: guarded json [FILE] [OPTIONS]

Sanitizes every string and key of the JSON in FILE, or standard input, and
prints { value, flags, verdict }. Numbers stay as they were written.

Options:
  --lines            Read JSON Lines, and print one result a line as they come
  --format FORMAT    json (default), or text: a report for a person
${SHARED_HELP}`;

const OPTIONS = { lines: { type: "boolean" }, format: { type: "string" }, ...SHARED_OPTIONS } as const;

/** `value` is JSON text, and is put in as it is: parsing it would round its numbers. */
type Layout = (result: ValueResult<string>) => string;

const asDocument: Layout = ({ value, ...rest }) =>
  `{\n  "value": ${value.trim().replace(/\r\n?|\n/g, "\n  ")},${JSON.stringify(rest, null, 2).slice(1)}\n`;
const asLine: Layout = ({ value, ...rest }) =>
  `{"value":${value.trim().replaceAll("\r", "")},${JSON.stringify(rest).slice(1)}\n`;
const asReport: Layout = (result) => `Verdict: ${summarize(result)}\n${result.value.trim().replace(/\r\n?/g, "\n")}\n`;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(args, OPTIONS);
  if (positionals.length > 1) throw usageError("guarded json takes one file.");
  const isReport = readFormat(values.format, "json") === "text";
  const { sanitizer, exitCodeFor } = await resolveSharedOptions(values);

  const [path = STANDARD_INPUT] = positionals;
  if (values.lines) {
    const batches = streamLines(path, MAX_INPUT_LENGTH, values.encoding);
    return exitCodeFor(await printRecords(batches, sanitizer, isReport ? asReport : asLine));
  }
  const json = await readText(path, { maxLength: MAX_INPUT_LENGTH, encoding: values.encoding });
  const result = await sanitizeJsonAsync(json, { sanitizer }).catch((error: unknown) => {
    throw reworded(error, (message) => message.replace(/more follows.*/, "$& For JSON Lines, add --lines."));
  });
  print((isReport ? asReport : asDocument)(result));
  return exitCodeFor(result.verdict);
}

/** Gives the verdict of all the records together. */
async function printRecords(batches: AsyncIterable<string[]>, sanitizer: Sanitizer, layOut: Layout): Promise<Verdict> {
  let flags = emptyFlags();
  let number = 0;
  for await (const lines of batches) {
    let output = "";
    try {
      for (const line of lines) {
        number++;
        // Files that were joined may each have brought a byte order mark.
        const record = line.trimStart();
        if (record === "") continue;
        const result = await sanitizeJsonAsync(record, { sanitizer });
        if (result.verdict !== "safe") flags = mergeFlags([flags, result.flags]);
        output += layOut(result);
      }
    } catch (error) {
      throw reworded(error, (message) => `Line ${number}: ${message}`);
    } finally {
      await printAndWait(output);
    }
  }
  return decideVerdict(flags);
}

function reworded(error: unknown, reword: (message: string) => string): unknown {
  return error instanceof GuardedError ? new GuardedError(error.code, reword(error.message)) : error;
}
