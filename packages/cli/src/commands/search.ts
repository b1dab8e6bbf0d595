import { checkQuery, MAX_OUTPUT_BYTES, type SanitizedSearch, sanitizeSearch } from "@guarded/gemini";
import { parseArguments, readFormat, usageError } from "../arguments.js";
import { readText } from "../input.js";
import { print, printJson } from "../output.js";
import {
  describeQuarantine,
  QUARANTINE_HELP,
  QUARANTINE_OPTIONS,
  readQuarantineOptions,
  refuseOptions,
} from "../quarantine-options.js";
import { formatSearchReport } from "../report.js";
import { resolveSharedOptions, SHARED_HELP, SHARED_OPTIONS } from "../shared-options.js";

export const help: string = `Usage: guarded search QUERY [OPTIONS]

Searches the web with a Gemini that can do nothing else, and prints the
sanitized results. Needs GEMINI_API_KEY, or the Gemini CLI and its login.

Options:
  --redact           Under a confirm verdict, withhold flagged titles and snippets
  --format FORMAT    json (default), or text: a report for a person, always redacted
  --timeout SECONDS  Stop and exit 124 after this long (default: 60)
${QUARANTINE_HELP}
  --from FILE|-      Do not search: read the output of gemini -o json or
                     -o stream-json, or an API response; - is standard input
${SHARED_HELP}`;

const LIVE_OPTIONS = { timeout: { type: "string" }, ...QUARANTINE_OPTIONS } as const;

const OPTIONS = {
  from: { type: "string" },
  redact: { type: "boolean" },
  format: { type: "string" },
  ...LIVE_OPTIONS,
  ...SHARED_OPTIONS,
} as const;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(args, OPTIONS);
  const [query] = positionals;
  if (query === undefined || positionals.length > 1) throw usageError("guarded search takes one query, in quotes.");
  checkQuery(query);
  if (values.from === undefined) refuseOptions(values, ["encoding"], "without --from");
  else refuseOptions(values, Object.keys(LIVE_OPTIONS), "with --from");
  const format = readFormat(values.format, "json");
  const quarantine = readQuarantineOptions(values);
  const { sanitizer, policy, exitCodeFor } = await resolveSharedOptions(values);
  const options = { sanitizer, redact: values.redact || format === "text" };

  const finish = (result: SanitizedSearch, notes?: string[]): number => {
    if (format === "text") print(formatSearchReport(result, notes));
    else printJson(result);
    return exitCodeFor(result.verdict);
  };
  if (values.from !== undefined) {
    return finish(sanitizeSearch(await readSaved(values.from, values.encoding), { ...options, query }));
  }
  const { assertOutbound } = await import("@guarded/policy");
  assertOutbound({ query }, policy);
  const { search } = await import("@guarded/gemini/quarantine");
  const result = await search(query, { ...options, ...quarantine });
  return finish(result, describeQuarantine(result.meta));
}

function readSaved(path: string, encoding: string | undefined): Promise<string> {
  // A character takes at least one byte, so this stops only input that sanitizeSearch would refuse.
  return readText(path, { maxLength: MAX_OUTPUT_BYTES, limitName: `${MAX_OUTPUT_BYTES / 2 ** 20} MB`, encoding });
}
