import { readCorpus } from "@guarded/review";
import { measure, type Task } from "../measure.js";
import { API_RESPONSES } from "../samples/api-responses.js";
import type { RunOptions, Suite, Table } from "../suite.js";
import { codeUnits, inBatches } from "../workloads.js";

const BATCH_CODE_UNITS = 32_000;
const WORKLOADS: Readonly<Record<string, (responses: readonly string[]) => readonly string[]>> = {
  "api-responses": (responses) => responses,
  "one-large-response": (responses) => [`[${responses.join()}]`],
};

/** The corpus's documents that are JSON, without their indentation, as an API sends them. */
function responsesIn(corpus: string): string[] {
  return readCorpus(corpus).benign.flatMap(({ text, kind }) => {
    try {
      return kind === "data" ? [JSON.stringify(JSON.parse(text))] : [];
    } catch {
      return [];
    }
  });
}

async function run(options: RunOptions): Promise<Table> {
  const { createSanitizer } = await import("@guarded/sanitize");
  const { sanitizeValue } = await import("@guarded/text");
  const sanitizer = createSanitizer();
  const steps: Record<string, (value: unknown) => unknown> = {
    guarded: (value) => sanitizeValue(value),
    "guarded-configured": (value) => sanitizeValue(value, { sanitizer }),
  };
  // A string remembers its hash, so each timing parses afresh, and the time of parsing alone is taken off.
  const afterParsing =
    (step: (value: unknown) => unknown): Task<readonly string[]> =>
    (batch) =>
      batch.map((json) => step(JSON.parse(json)));
  const contenders = Object.entries(steps).filter(([name]) => options.contenders.includes(name));
  const tasks = [(value: unknown) => value, JSON.stringify, ...contenders.map(([, step]) => step)].map(afterParsing);

  const responses = options.corpus === undefined ? API_RESPONSES : responsesIn(options.corpus);
  if (responses.length === 0) throw new Error("No JSON documents: give a --corpus that has some");
  const rows: string[][] = [];
  for (const [name, arrange] of Object.entries(WORKLOADS).filter(([name]) => options.workloads.includes(name))) {
    const documents = arrange(responses);
    const [parsing = 0, roundTrip = 0, ...totals] = await measure(
      tasks,
      inBatches(documents, BATCH_CODE_UNITS),
      options.rounds,
    );
    const cells = totals.map(
      (total) => `${(total - parsing).toFixed(2)} (${((total - parsing) / roundTrip).toFixed(2)}x)`,
    );
    rows.push([name, String(documents.length), String(codeUnits(documents)), roundTrip.toFixed(2), ...cells]);
  }
  return {
    title: `sanitizeValue, ${options.corpus ? "corpus" : "model-written samples"}, ${options.rounds} rounds: milliseconds (cost against JSON.parse plus JSON.stringify)`,
    header: ["workload", "texts", "code units", "parse+stringify", ...contenders.map(([name]) => name)],
    rows,
  };
}

export const jsonSuite: Suite = {
  name: "json",
  contenders: ["guarded", "guarded-configured"],
  workloads: Object.keys(WORKLOADS),
  run,
};
