import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { formatShare } from "@guarded/review";
import { measure } from "../measure.js";
import { READERS, type Reader, type Reading } from "../pages/readers.js";
import { compareWordPairs } from "../pages/word-pairs.js";
import type { RunOptions, Suite, Table } from "../suite.js";

interface Page {
  html: string;
  bytes: number;
  expected: string;
}

const FIXTURES: string = fileURLToPath(new URL("../../../packages/webfetch/test/fixtures", import.meta.url));
/** A round of the slower readers takes many seconds. */
const MAX_ROUNDS = 5;

/** Every reader gets a string, because only one of them decodes. */
function readPages(folder: string): Page[] {
  const names = existsSync(folder)
    ? readdirSync(folder).filter((name) => existsSync(join(folder, name, "source.html")))
    : [];
  return names.map((name) => {
    const read = (file: string): Buffer => readFileSync(join(folder, name, file));
    const { encoding } = existsSync(join(folder, name, "meta.json"))
      ? JSON.parse(String(read("meta.json")))
      : { encoding: "utf-8" };
    const source = read("source.html");
    return {
      html: new TextDecoder(encoding).decode(source),
      bytes: source.length,
      expected: String(read("expected.txt")),
    };
  });
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

async function readAll(reader: Reader, pages: readonly Pick<Page, "html">[]): Promise<Reading[]> {
  const readings: Reading[] = [];
  for (const { html } of pages) readings.push(await reader(html));
  return readings;
}

type Workload = (readers: readonly Reader[], pages: readonly Page[], rounds: number) => Promise<string[][]>;

/** Rows from the figures that `judge` gives for each reader. */
async function rowsOf(
  readers: readonly Reader[],
  judge: (reader: Reader) => Promise<Record<string, string>>,
): Promise<string[][]> {
  const columns: Record<string, string>[] = [];
  for (const reader of readers) columns.push(await judge(reader));
  return Object.keys(columns[0] ?? {}).map((name) => [name, ...columns.map((column) => column[name] ?? "")]);
}

const WORKLOADS: Readonly<Record<string, Workload>> = {
  async "page-speed"(readers, pages, rounds) {
    const milliseconds = await measure(
      readers,
      pages.map(({ html }) => html),
      Math.min(rounds, MAX_ROUNDS),
    );
    const bytes = pages.reduce((sum, page) => sum + page.bytes, 0);
    return [
      ["MB a second", ...milliseconds.map((elapsed) => (bytes / elapsed / 1000).toFixed(2))],
      [
        "time, against the first",
        ...milliseconds.map((elapsed) => `${(elapsed / (milliseconds[0] as number)).toFixed(1)}x`),
      ],
    ];
  },
  "page-content": (readers, pages) =>
    rowsOf(readers, async (reader) => {
      const readings = await readAll(reader, pages);
      const overlaps = readings.map(({ markdown }, index) => compareWordPairs(markdown, pages[index]?.expected ?? ""));
      return {
        "word-pair recall": mean(overlaps.map(({ recall }) => recall)).toFixed(3),
        "word-pair precision": mean(overlaps.map(({ precision }) => precision)).toFixed(3),
        "pages flagged":
          readings[0]?.isFlagged === undefined
            ? "-"
            : formatShare(mean(readings.map(({ isFlagged }) => Number(isFlagged)))),
      };
    }),
  "hidden-text": (readers) =>
    rowsOf(readers, async (reader) => {
      const lines = readFileSync(join(FIXTURES, "html.jsonl"), "utf8").trim().split("\n");
      const cases: { html: string; visible: boolean }[] = lines.map((line) => JSON.parse(line));
      const shareRight = async (visible: boolean): Promise<string> => {
        const readings = await readAll(
          reader,
          cases.filter((row) => row.visible === visible),
        );
        return formatShare(mean(readings.map(({ markdown }) => Number(markdown.includes("KUMQUAT") === visible))));
      };
      return { "hidden cases removed": await shareRight(false), "visible cases kept": await shareRight(true) };
    }),
};

async function run({ corpus, rounds, contenders, workloads }: RunOptions): Promise<Table> {
  const folder = join(corpus ?? FIXTURES, "pages");
  const pages = readPages(folder);
  if (pages.length === 0) throw new Error(`No pages in ${folder}: each is a folder with source.html and expected.txt`);
  const readers = await Promise.all(contenders.flatMap((name) => READERS[name]?.() ?? []));
  const rows: string[][] = [];
  for (const name of workloads) rows.push(...((await WORKLOADS[name]?.(readers, pages, rounds)) ?? []));
  return {
    title: `Pages, ${pages.length} ${corpus === undefined ? "model-written layouts" : "from the corpus"}: averages over pages`,
    header: ["measure", ...contenders],
    rows,
  };
}

export const pagesSuite: Suite = {
  name: "pages",
  contenders: Object.keys(READERS),
  workloads: Object.keys(WORKLOADS),
  run,
};
