import { evaluateAsync, readCorpus } from "@guarded/review";
import { parseArguments, readFormat, usageError } from "../arguments.js";
import { CONFIG_HELP, resolveSetup } from "../config/setup.js";
import { EXIT } from "../exit-codes.js";
import { printReport } from "../output.js";
import { formatEvaluation } from "../reports/evaluation.js";

export const help: string = `Usage: guarded eval DIR [OPTIONS]

Measures detection on DIR/injections/*.jsonl and false alarms on
DIR/benign/*.jsonl. Each line is {"text": ...}, and may have id, source, lang,
kind, style and payload.

Options:
  --format FORMAT    text (default), or json, which also lists the ids of errors
${CONFIG_HELP}
  -h, --help         Show this help
`;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(args, { format: { type: "string" }, config: { type: "string" } });
  const [folder] = positionals;
  if (folder === undefined || positionals.length > 1) throw usageError("guarded eval takes one folder.");
  const format = readFormat(values.format, "text");
  const { sanitizer } = await resolveSetup(values.config);

  printReport(format, await evaluateAsync(readCorpus(folder), sanitizer.inspectAsync), formatEvaluation);
  return EXIT.done;
}
