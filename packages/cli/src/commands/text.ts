import { MAX_INPUT_LENGTH } from "@guarded/sanitize";
import { parseArguments, usageError } from "../arguments.js";
import { readText, STANDARD_INPUT } from "../input.js";
import { print, printJson, printNotice } from "../output.js";
import { summarize } from "../report.js";
import { resolveSharedOptions, SHARED_HELP, SHARED_OPTIONS } from "../shared-options.js";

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
  const text = await readText(path, { maxLength: MAX_INPUT_LENGTH, encoding: values.encoding });
  const result = await sanitizer.sanitizeAsync(text);
  if (values.json) {
    printJson(result);
  } else {
    print(result.text);
    // On a terminal the two streams share a screen, and the summary should not continue the text's last line.
    if (process.stdout.isTTY && /[^\n]$/.test(result.text.slice(-1))) print("\n");
    printNotice(summarize(result));
  }
  return exitCodeFor(result.verdict);
}
