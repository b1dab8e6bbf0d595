import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { type Selection, select } from "./suite.js";
import { SUITES } from "./suites/index.js";
import { formatTable } from "./table.js";

const DEFAULT_ROUNDS = 21;

const USAGE: string = `Usage: pnpm bench [--corpus DIR] [--only NAME,...] [--rounds N]

  --corpus DIR   measure on DIR/benign/*.jsonl and DIR/injections/*.jsonl instead of the samples
  --only NAMES   run only these suites, contenders and workloads
  --rounds N     timings of each batch (default ${DEFAULT_ROUNDS})
${SUITES.map(
  ({ name, contenders, workloads }) =>
    `\nSuite ${name}\n  contenders: ${contenders.join(", ")}\n  workloads: ${workloads.join(", ")}`,
).join("\n")}`;

interface Plan {
  selections: Selection[];
  corpus: string | undefined;
  rounds: number;
}

function fail(error: unknown, exitCode: number): never {
  console.error(error instanceof Error ? error.message : error);
  process.exit(exitCode);
}

function readPlan(): Plan {
  const { values } = parseArgs({
    // npm needs a "--" before the options, and pnpm passes it on.
    args: process.argv.slice(2).filter((argument) => argument !== "--"),
    options: {
      corpus: { type: "string" },
      only: { type: "string", multiple: true },
      rounds: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) {
    console.log(USAGE);
    process.exit(0);
  }
  const rounds = Number(values.rounds ?? DEFAULT_ROUNDS);
  if (!Number.isInteger(rounds) || rounds < 1) throw new Error("--rounds takes a whole number from 1");
  const only = (values.only ?? []).flatMap((names) => names.split(","));
  // Package managers run scripts from the root, and say in INIT_CWD where the user was.
  const corpus = values.corpus === undefined ? undefined : resolve(process.env.INIT_CWD ?? "", values.corpus);
  return { selections: select(SUITES, only), corpus, rounds };
}

async function run({ selections, ...options }: Plan): Promise<void> {
  console.log(`Node ${process.version}, ${cpus()[0]?.model ?? "unknown processor"}`);
  for (const { suite, ...names } of selections) {
    console.log(`\n${formatTable(await suite.run({ ...options, ...names }))}`);
  }
}

let plan: Plan;
try {
  plan = readPlan();
} catch (error) {
  fail(error, 2);
}
await run(plan).catch((error: unknown) => fail(error, 1));
