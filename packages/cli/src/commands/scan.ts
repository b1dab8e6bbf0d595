import { applyBaseline, readBaseline, scan, toSarif, writeBaseline } from "@guarded/review/scan";
import { oneOf, parseArguments, usageError } from "../arguments.js";
import { CONFIG_HELP, resolveSetup } from "../config/setup.js";
import { openDecoder } from "../encoding.js";
import { EXIT } from "../exit-codes.js";
import { printReport } from "../output.js";
import { startProgress } from "../progress.js";
import { formatScan } from "../reports/scan.js";

export const help: string = `Usage: guarded scan PATH... [OPTIONS]

Checks files and folders, such as a repository or a downloaded skill, before an
agent reads them. Exits 5 on findings, or else 1 if some text could not be read.

Options:
  --format FORMAT    text (default), json or sarif
  --show             Quote each finding: for people, not for agents
  --exclude PATTERN  Leave out what this .gitignore pattern matches (repeatable)
  --gitignore        Leave out what the tree's own .gitignore files name
  --baseline FILE    Report only what this baseline does not accept
  --write-baseline FILE
                     Accept all that is found now, and save that as a baseline
  --encoding NAME    The encoding of text files that are not UTF-8
${CONFIG_HELP}
  -h, --help         Show this help
`;

const OPTIONS = {
  format: { type: "string", default: "text" },
  show: { type: "boolean" },
  exclude: { type: "string", multiple: true },
  gitignore: { type: "boolean" },
  baseline: { type: "string" },
  "write-baseline": { type: "string" },
  encoding: { type: "string" },
  config: { type: "string" },
} as const;

const EXIT_BY_VERDICT = { safe: EXIT.done, caution: EXIT.failed, confirm: EXIT.verdictReached } as const;

export async function run(args: string[]): Promise<number> {
  const { values, positionals: paths } = parseArguments(args, OPTIONS);
  const { show, exclude, gitignore, encoding, "write-baseline": newBaseline } = values;
  const format = oneOf("--format", values.format, ["text", "json", "sarif"]);
  if (paths.length === 0) throw usageError("Name a file or folder to scan, such as a dot for this folder.");
  if (newBaseline !== undefined && values.baseline !== undefined) {
    throw usageError("Give either --baseline or --write-baseline.");
  }
  let baseline = values.baseline === undefined ? undefined : readBaseline(values.baseline);
  const { sanitizer } = await resolveSetup(values.config);
  const decoder = encoding === undefined ? undefined : await openDecoder(encoding);

  const progress = startProgress("files");
  const options = { sanitizer, decoder, show, exclude, gitignore, onProgress: progress.update };
  const whole = await scan(paths, options).finally(progress.end);
  if (newBaseline !== undefined) baseline = writeBaseline(newBaseline, whole);
  const report = baseline === undefined ? whole : applyBaseline(whole, baseline);

  const shown = format === "sarif" ? toSarif(report) : report;
  printReport(format === "text" ? "text" : "json", shown, () => formatScan(report));
  return EXIT_BY_VERDICT[report.verdict];
}
