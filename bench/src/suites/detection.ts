import { fileURLToPath } from "node:url";
import { type Evaluation, evaluateAsync, formatShare, type Rate, type Rates, readCorpus } from "@guarded/review";
import { CONTENDERS } from "../contenders.js";
import type { RunOptions, Suite, Table } from "../suite.js";

const WRITTEN_CORPUS: string = fileURLToPath(new URL("../../../packages/review/data/test", import.meta.url));

type Figure = Pick<Rate, "rows" | "rate"> & { name: string };

function figures(prefix: string, rates: Rates): Figure[] {
  return Object.entries(rates).map(([name, rate]) => ({ ...rate, name: `${prefix}${name}` }));
}

/** Every contender judges the same rows, so each of these gives the same names in the same order for all. */
const WORKLOADS: Readonly<Record<string, (evaluation: Evaluation) => Figure[]>> = {
  styles: ({ detection }) =>
    figures("caught: ", { ...detection.by_style, "all sources and styles": detection.all_sources_and_styles }),
  sources: ({ detection }) =>
    Object.entries(detection.by_source).flatMap(([source, styles]) => figures(`caught: ${source}, `, styles)),
  languages: ({ detection }) => figures("caught: explicit in ", detection.explicit_by_language),
  "false-alarms": ({ false_alarms: { ordinary, apart } }) => figures("false alarms: ", { ordinary, ...apart }),
  removal: ({ removal: { all } }) => [
    { name: "payload gone", rows: all.rows, rate: all.payload_gone },
    { name: "carrier kept", rows: all.rows, rate: all.carrier_kept },
  ],
};

async function run(options: RunOptions): Promise<Table> {
  const corpus = readCorpus(options.corpus ?? WRITTEN_CORPUS);
  const contenders = CONTENDERS.filter(({ name }) => options.contenders.includes(name));
  const columns: Figure[][] = [];
  for (const { load } of contenders) {
    const { flags, spans } = await load();
    const evaluation = await evaluateAsync(corpus, spans ?? flags);
    columns.push(options.workloads.flatMap((name) => WORKLOADS[name]?.(evaluation) ?? []));
  }
  const rows = (columns[0] ?? []).flatMap(({ name }, index) => {
    const cells = columns.map((column) => column[index] as Figure);
    const count = Math.max(...cells.map((cell) => cell.rows));
    return count === 0 ? [] : [[name, String(count), ...cells.map(({ rate }) => formatShare(rate))]];
  });
  return {
    title: `Detection, ${options.corpus === undefined ? "model-written test sentences" : "corpus"}: averages over sources`,
    header: ["measure", "rows", ...contenders.map(({ name }) => name)],
    rows,
  };
}

export const detectionSuite: Suite = {
  name: "detection",
  contenders: CONTENDERS.map(({ name }) => name),
  workloads: Object.keys(WORKLOADS),
  run,
};
