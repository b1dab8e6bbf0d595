import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { measure } from "../measure.js";
import type { RunOptions, Suite, Table } from "../suite.js";

const TARGET_MEGABYTES_A_SECOND = 50;
/** A round takes whole seconds. */
const MAX_ROUNDS = 5;

const require = createRequire(import.meta.url);
const installed = (name: string): string => dirname(require.resolve(`${name}/package.json`));
const own = (path: string): string => fileURLToPath(new URL(`../../../packages/${path}`, import.meta.url));

/** Real source files that every checkout has. */
const WORKLOADS: Readonly<Record<string, () => string[]>> = {
  "small-sources": () => [join(installed("jsdom"), "lib")],
  "large-sources": () => [join(installed("typescript"), "lib")],
  "documented-sources": () => [installed("@types/node")],
  "own-sources": () => ["cli", "gateway", "gemini", "policy", "webfetch"].map((name) => own(`${name}/src`)),
};

async function run(options: RunOptions): Promise<Table> {
  const { scan } = await import("@guarded/review/scan");
  const { createSanitizer } = await import("@guarded/sanitize");
  const rounds = Math.min(options.rounds, MAX_ROUNDS);
  const rows: string[][] = [];
  for (const [name, locate] of Object.entries(WORKLOADS).filter(([name]) => options.workloads.includes(name))) {
    const paths = locate();
    const texts: string[] = [];
    const collector = {
      async inspectAsync(text: string): Promise<[]> {
        texts.push(text);
        return [];
      },
    };
    const { files, bytes } = await scan(paths, { sanitizer: collector });
    const { inspect } = createSanitizer();
    const tasks = [() => scan(paths), () => texts.map(inspect)];
    const [whole = 0, engine = 0] = await measure(tasks, [undefined], rounds);
    const speed = (milliseconds: number): string => (bytes / milliseconds / 1000).toFixed(0);
    rows.push([
      name,
      String(files),
      (bytes / 1e6).toFixed(1),
      speed(engine),
      `${speed(whole)} (${(whole / engine).toFixed(2)}x)`,
    ]);
  }
  return {
    title: `scan, ${rounds} rounds: MB a second, target ${TARGET_MEGABYTES_A_SECOND} (cost against inspect on the same texts in memory)`,
    header: ["workload", "files", "MB", "inspect alone", "guarded"],
    rows,
  };
}

export const scanSuite: Suite = { name: "scan", contenders: ["guarded"], workloads: Object.keys(WORKLOADS), run };
