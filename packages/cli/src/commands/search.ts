import { checkQuery, MAX_OUTPUT_BYTES, sanitizeSearch } from "@guarded/gemini";
import { parseArguments, readFormat, usageError } from "../arguments.js";
import { readText } from "../input.js";
import { print, printJson } from "../output.js";
import { formatSearchReport } from "../report.js";
import { resolveSharedOptions, SHARED_HELP, SHARED_OPTIONS } from "../shared-options.js";

export const help: string = `Usage: guarded search QUERY --from FILE|- [OPTIONS]

Sanitizes the output of a Gemini search for QUERY: gemini -o json,
gemini -o stream-json, or a Gemini API response with groundingMetadata.

Options:
  --from FILE|-      Where to read that output; - is standard input
  --redact           Under a confirm verdict, withhold flagged titles and snippets
  --format FORMAT    json (default), or text: a report for a person, always redacted
${SHARED_HELP}`;

const OPTIONS = {
  from: { type: "string" },
  redact: { type: "boolean" },
  format: { type: "string" },
  ...SHARED_OPTIONS,
} as const;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(args, OPTIONS);
  const [query] = positionals;
  if (query === undefined || positionals.length > 1) throw usageError("guarded search takes one query, in quotes.");
  checkQuery(query);
  if (values.from === undefined) throw usageError("guarded search needs --from FILE, or --from - for standard input.");
  const format = readFormat(values.format, "json");
  const { sanitizer, exitCodeFor } = await resolveSharedOptions(values);

  // A character takes at least one byte, so this stops only input that sanitizeSearch would refuse.
  const output = await readText(values.from, {
    maxLength: MAX_OUTPUT_BYTES,
    limitName: `${MAX_OUTPUT_BYTES / 2 ** 20} MB`,
    encoding: values.encoding,
  });
  const search = sanitizeSearch(output, { query, sanitizer, redact: values.redact || format === "text" });
  if (format === "text") print(formatSearchReport(search));
  else printJson(search);
  return exitCodeFor(search.verdict);
}
