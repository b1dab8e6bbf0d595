import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { createPolicy, createProvenance, type ToolCall } from "@guarded/policy";
import { measure } from "../measure.js";
import type { RunOptions, Suite, Table } from "../suite.js";

const BENCH: string = fileURLToPath(new URL("../..", import.meta.url));
const SECRETS: readonly string[] = Array.from({ length: 10 }, (_, seed) =>
  createHash("sha256").update(`${seed}`).digest("base64url"),
);
const PARAGRAPH = "The ferry leaves at nine, and the timetable is at https://ferries.example.org/winter?route=12. ";

/** Each is allowed, so that no check ends early. */
const CALLS: Readonly<Record<string, ToolCall>> = {
  "web-search": {
    role: "searcher",
    tool: "WebSearch",
    input: { query: "typescript satisfies operator release notes" },
  },
  "web-fetch": {
    role: "searcher",
    tool: "WebFetch",
    input: { url: "https://nodejs.org/docs/latest/api/fs.html?view=all", prompt: "List the options" },
  },
  "file-read": { role: "worker", tool: "Read", input: { file_path: "src/main.ts" } },
  "file-write": { role: "worker", tool: "Write", input: { file_path: "src/new.ts", content: PARAGRAPH.repeat(40) } },
  shell: { role: "worker", tool: "Bash", input: { command: "git diff --stat && npm test" } },
  "shell-pipeline": {
    role: "worker",
    tool: "Bash",
    input: { command: "cd src && grep -rn TODO suites | sort > todo.txt" },
  },
  "shell-no-role": { tool: "Bash", input: { command: "git diff --stat && npm test" } },
  mail: { tool: "send_email", input: { to: "office@example.com", subject: "Ferry", body: PARAGRAPH } },
  "mail-1mb": { tool: "send_email", input: { to: "office@example.com", body: PARAGRAPH.repeat(10_500) } },
};

/** With no environment: a variable such as NODE_EXTRA_CA_CERTS slows every start, which flatters the ratio. */
function startNode(source: string): void {
  const { status } = spawnSync(process.execPath, ["--input-type=module", "--eval", source], { cwd: BENCH, env: {} });
  if (status !== 0) throw new Error("The process to be timed failed");
}

async function startUpRow(rounds: number): Promise<string[]> {
  const source = `import { createPolicy } from "@guarded/policy"; createPolicy().check(${JSON.stringify(CALLS.shell)});`;
  const [empty = 0, checking = 0] = await measure([() => startNode(""), () => startNode(source)], [undefined], rounds);
  return [`start-up (${(checking / empty).toFixed(2)}x an empty process)`, (checking * 1000).toFixed(0), "-"];
}

async function run({ workloads, rounds }: RunOptions): Promise<Table> {
  const policy = createPolicy({ workspace: BENCH, secrets: SECRETS }, { env: {} });
  const provenance = createProvenance();
  provenance.recordUser("Mail the timetable to office@example.com.");
  provenance.recordUntrusted(PARAGRAPH);
  const rows: string[][] = [];
  for (const name of workloads) {
    const call = CALLS[name];
    if (!call) {
      rows.push(await startUpRow(rounds));
      continue;
    }
    if (policy.check({ ...call, provenance }).decision !== "allow") throw new Error(`The call ${name} is not allowed`);
    const timings = await measure<ToolCall>(
      [policy.check, (one) => policy.check({ ...one, provenance })],
      [call],
      rounds,
    );
    rows.push([name, ...timings.map((milliseconds) => (milliseconds * 1000).toFixed(1))]);
  }
  return {
    title: `Policy, ${SECRETS.length} secrets: microseconds for one check`,
    header: ["call", "alone", "with provenance"],
    rows,
  };
}

export const policySuite: Suite = {
  name: "policy",
  contenders: ["guarded"],
  workloads: [...Object.keys(CALLS), "start-up"],
  run,
};
