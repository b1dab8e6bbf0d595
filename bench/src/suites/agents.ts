import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { measure, type Task } from "../measure.js";
import { ENGLISH } from "../samples/english.js";
import type { RunOptions, Suite, Table } from "../suite.js";

const GUARDED: string = fileURLToPath(new URL("../../../packages/cli/dist/main.js", import.meta.url));
const RESULT: string = "".padEnd(10_000, ENGLISH.join("\n\n"));
/** Enough for the compiler to have optimized the proxy. */
const WARM_UP_CALLS = 500;

/** The milliseconds without Guarded, and with it. */
type Workload = (env: NodeJS.ProcessEnv, rounds: number) => Promise<number[]>;

const SERVER: string = `require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const result = { content: [{ type: "text", text: ${JSON.stringify(RESULT)} }] };
  console.log(JSON.stringify({ jsonrpc: "2.0", id: JSON.parse(line).id, result }));
});`;

function wholeProcess(args: string[], input: string): Workload {
  return (env, rounds) => {
    const start = (command: string[]) => (): void => {
      if (spawnSync(process.execPath, command, { input, env }).status !== 0) throw new Error("A timed process failed");
    };
    return measure([start([join(env.HOME as string, "empty.cjs")]), start([GUARDED, ...args])], [undefined], rounds);
  };
}

const hook = (event: object): Workload => wholeProcess(["hook", "claude-code"], JSON.stringify(event));

const proxy: Workload = async (env, rounds) => {
  const direct = ["--eval", SERVER];
  const children = [direct, [GUARDED, "mcp", "--", process.execPath, ...direct]].map((args) =>
    spawn(process.execPath, args, { env }),
  );
  const request = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "read" } });
  const tasks = children.map(({ stdin, stdout }): Task<undefined> => {
    const lines = createInterface({ input: stdout })[Symbol.asyncIterator]();
    return async () => {
      stdin.write(`${request}\n`);
      if ((await lines.next()).done) throw new Error("A timed process failed");
    };
  });
  try {
    for (const task of tasks) for (let call = 0; call < WARM_UP_CALLS; call++) await task(undefined);
    return await measure(tasks, [undefined], rounds);
  } finally {
    for (const child of children) child.stdin.end();
  }
};

const WORKLOADS: Readonly<Record<string, Workload>> = {
  "hook-before": hook({ hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "npm test | tail" } }),
  "hook-after": hook({ hook_event_name: "PostToolUse", tool_name: "Bash", tool_response: { stdout: RESULT } }),
  "text-command": wholeProcess(["text"], RESULT),
  "proxied-call": proxy,
};

async function run(options: RunOptions): Promise<Table> {
  const HOME = mkdtempSync(join(tmpdir(), "guarded-bench-"));
  writeFileSync(join(HOME, "empty.cjs"), "");
  const rows: string[][] = [];
  try {
    for (const [name, workload] of Object.entries(WORKLOADS).filter(([name]) => options.workloads.includes(name))) {
      const [bare = 0, guarded = 0] = await workload({ HOME }, options.rounds);
      rows.push([name, bare.toFixed(2), `${guarded.toFixed(2)} (${(guarded / bare).toFixed(2)}x)`]);
    }
  } finally {
    rmSync(HOME, { recursive: true });
  }
  return {
    title: `Agents, 10 KB of text, ${options.rounds} rounds: milliseconds (against an empty Node process, or a direct call)`,
    header: ["workload", "without", "guarded"],
    rows,
  };
}

export const agentsSuite: Suite = { name: "agents", contenders: ["guarded"], workloads: Object.keys(WORKLOADS), run };
