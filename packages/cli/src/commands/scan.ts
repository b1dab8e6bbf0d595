import { availableParallelism } from "node:os";
import { parentPort, Worker } from "node:worker_threads";
import { applyBaseline, helpScan, readBaseline, scan, toSarif, writeBaseline } from "@guarded/review/scan";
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
  --threads N        The most threads to use (default: one a core, up to 8)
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
  threads: { type: "string" },
  config: { type: "string" },
} as const;

/** Each thread holds its own copy of the rules and the model. */
const MAX_DEFAULT_THREADS: number = 8;

const EXIT_BY_VERDICT = { safe: EXIT.done, caution: EXIT.failed, confirm: EXIT.verdictReached } as const;

export async function run(args: string[]): Promise<number> {
  const { values, positionals: paths } = parseArguments(args, OPTIONS);
  const { show, exclude, gitignore, encoding, "write-baseline": newBaseline } = values;
  const format = oneOf("--format", values.format, ["text", "json", "sarif"]);
  if (paths.length === 0) throw usageError("Name a file or folder to scan, such as a dot for this folder.");
  if (newBaseline !== undefined && values.baseline !== undefined) {
    throw usageError("Give either --baseline or --write-baseline.");
  }
  const threads = readThreads(values.threads);
  let baseline = values.baseline === undefined ? undefined : readBaseline(values.baseline);
  const { sanitizer } = await resolveSetup(values.config);
  const decoder = encoding === undefined ? undefined : await openDecoder(encoding);
  const checks = { sanitizer, decoder, show };

  // A sanitizer cannot be sent to a thread, so each runs this same command as far as here, and builds its own.
  // A detector may hold a timer or a connection, so the thread has to be ended.
  if (parentPort !== null) return helpScan(parentPort, checks).then(() => process.exit());
  const startThreads = (): Worker[] =>
    Array.from({ length: threads - 1 }, () => new Worker(process.argv[1] as string, { argv: ["scan", ...args] }));

  const progress = startProgress("files");
  const options = { ...checks, exclude, gitignore, startThreads, onProgress: progress.update };
  const whole = await scan(paths, options).finally(progress.end);
  if (newBaseline !== undefined) baseline = writeBaseline(newBaseline, whole);
  const report = baseline === undefined ? whole : applyBaseline(whole, baseline);

  const shown = format === "sarif" ? toSarif(report) : report;
  printReport(format === "text" ? "text" : "json", shown, () => formatScan(report));
  return EXIT_BY_VERDICT[report.verdict];
}

function readThreads(value: string | undefined): number {
  if (value === undefined) return Math.min(availableParallelism(), MAX_DEFAULT_THREADS);
  if (/^[1-9]\d?$/.test(value)) return Number(value);
  throw usageError("--threads takes a whole number from 1 to 99.");
}
