import { readCorpus } from "@guarded/review";
import { type Adapter, BASELINE, CONTENDERS } from "../contenders.js";
import { measure, type Task } from "../measure.js";
import type { RunOptions, Suite, Table } from "../suite.js";
import { codeUnits, inBatches, thinOut, WORKLOADS } from "../workloads.js";

/** Keeps a round short enough to be repeated many times. */
const WORKLOAD_CODE_UNITS = 500_000;
/** Small enough for most batches to finish within one time slice of a busy machine. */
const BATCH_CODE_UNITS = 32_000;

function checkEach({ flags }: Adapter): Task<readonly string[]> {
  return async (documents) => {
    for (const text of documents) {
      const flagged = flags(text);
      // Awaiting a plain value would charge synchronous libraries for a microtask on every snippet.
      if (typeof flagged !== "boolean") await flagged;
    }
  };
}

async function run(options: RunOptions): Promise<Table> {
  const corpus = options.corpus === undefined ? undefined : readCorpus(options.corpus);
  // The baseline always runs, because every ratio needs it.
  const contenders = CONTENDERS.filter(({ name }) => name === BASELINE || options.contenders.includes(name));
  const baseline = contenders.findIndex(({ name }) => name === BASELINE);
  const tasks = await Promise.all(contenders.map(async ({ load }) => checkEach(await load())));
  const rows: string[][] = [];
  for (const workload of WORKLOADS.filter(({ name }) => options.workloads.includes(name))) {
    const documents = thinOut(corpus ? workload.fromCorpus(corpus) : workload.samples, WORKLOAD_CODE_UNITS);
    const size = codeUnits(documents);
    if (size === 0) continue;
    const milliseconds = await measure(tasks, inBatches(documents, BATCH_CODE_UNITS), options.rounds);
    const speeds = milliseconds.map((elapsed) => size / elapsed / 1000);
    const cells = speeds.map((speed) => `${speed.toFixed(1)} (${(speed / (speeds[baseline] as number)).toFixed(2)}x)`);
    rows.push([workload.name, String(documents.length), String(size), ...cells]);
  }
  if (rows.length === 0) throw new Error(`No text for ${options.workloads.join(", ")}: give a --corpus that has some`);
  return {
    title: `Text, ${corpus ? "corpus" : "model-written samples"}, ${options.rounds} rounds: million code units a second (ratio to the baseline)`,
    header: ["workload", "texts", "code units", ...contenders.map(({ name }) => name)],
    rows,
  };
}

export const textSuite: Suite = {
  name: "text",
  contenders: CONTENDERS.map(({ name }) => name),
  workloads: WORKLOADS.map(({ name }) => name),
  run,
};
