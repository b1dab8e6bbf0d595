import { explain, listRules } from "@guarded/review";
import { MAX_INPUT_LENGTH } from "@guarded/sanitize";
import { parseArguments, readFormat, usageError } from "../arguments.js";
import { readText, STANDARD_INPUT } from "../input.js";
import { printReport } from "../output.js";
import { formatExplanation } from "../reports/passages.js";
import { resolveSharedOptions, SHARED_HELP, SHARED_OPTIONS } from "../shared-options.js";

export const help: string = `Usage: guarded explain [FILE] [OPTIONS]

Shows each finding in FILE, or standard input, in context and with its rule.
Invisible and encoded text is made visible. The report quotes what the sanitizer
removes: it is for people, not for agents.

Options:
  --format FORMAT    text (default) or json
${SHARED_HELP}`;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(args, { format: { type: "string" }, ...SHARED_OPTIONS });
  if (positionals.length > 1) throw usageError("guarded explain takes one file.");
  const format = readFormat(values.format, "text");
  const { sanitizer, packs, exitCodeFor } = await resolveSharedOptions(values);

  const [path = STANDARD_INPUT] = positionals;
  const text = await readText(path, { maxLength: MAX_INPUT_LENGTH, encoding: values.encoding });
  const explanation = await explain(text, sanitizer);
  const name = path === STANDARD_INPUT ? "stdin" : path;
  printReport(format, explanation, () => formatExplanation(explanation, name, listRules(packs)));
  return exitCodeFor(explanation.verdict);
}
