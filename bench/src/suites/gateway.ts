import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { openGateway, request, serve } from "@guarded/gateway";
import { lowerQuartile } from "../measure.js";
import type { RunOptions, Suite, Table } from "../suite.js";

/** Random bytes in each commit, which no compression shrinks. */
const WORKLOADS: Readonly<Record<string, number>> = { "small-commit": 1_000, "large-commit": 5_000_000 };
const CONTENDERS = ["git-push", "gateway-approved", "gateway-delegated"] as const;
type Publish = (sha: string) => Promise<unknown>;

async function git(cwd: string, ...args: string[]): Promise<string> {
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null" };
  const identity = ["-c", "user.name=Worker", "-c", "user.email=worker@example.com"];
  return (await promisify(execFile)("git", [...identity, ...args], { cwd, env })).stdout.trim();
}

/** Every timing needs a commit that the remote lacks, so `measure`, which repeats a task, does not fit. */
async function timePublishing(clone: string, publish: Publish, bytes: number): Promise<number> {
  await git(clone, "checkout", "-B", "work", "main");
  await writeFile(join(clone, "data"), randomBytes(bytes));
  await git(clone, "add", "data");
  await git(clone, "commit", "-m", "Add data");
  const sha = await git(clone, "rev-parse", "HEAD");
  const start = performance.now();
  await publish(sha);
  const elapsed = performance.now() - start;
  await git(clone, "ls-remote", "--exit-code", "../remote.git", `bot/task-${sha}`);
  return elapsed;
}

async function run({ rounds, workloads, contenders }: RunOptions): Promise<Table> {
  const root = await mkdtemp(join(tmpdir(), "guarded-bench-"));
  const [clone, url, socket] = [join(root, "clone"), join(root, "remote.git"), join(root, "socket")];
  await git(root, "init", "-b", "main", clone);
  await git(clone, "commit", "--allow-empty", "-m", "Start");
  await git(root, "clone", "--bare", clone, url);
  const config = { state: join(root, "state"), socket, repos: { approved: { url }, delegated: { url } } };
  const service = await serve(config);
  const gateway = openGateway(config);
  try {
    gateway.delegate({ repo: "delegated", action: "push", maxUses: 1e6, expiresAt: new Date(Date.now() + 86_400_000) });
    const ask = (repo: string, sha: string) => request({ socket, repo, task: sha, clone, branch: "work", sha });
    const publishers: Record<(typeof CONTENDERS)[number], Publish> = {
      "git-push": (sha) => git(clone, "push", url, `${sha}:refs/heads/bot/task-${sha}`),
      "gateway-approved": async (sha) => gateway.approve((await ask("approved", sha)).id, sha),
      "gateway-delegated": (sha) => ask("delegated", sha),
    };
    // The first always runs, because every ratio needs it.
    const names = CONTENDERS.filter((name, index) => index === 0 || contenders.includes(name));
    const rows: string[][] = [];
    for (const workload of workloads) {
      const timings = names.map((): number[] => []);
      for (let round = 0; round < rounds; round++) {
        for (const [index, name] of names.entries()) {
          timings[index]?.push(await timePublishing(clone, publishers[name], WORKLOADS[workload] as number));
        }
      }
      const times = timings.map(lowerQuartile);
      rows.push([
        workload,
        ...times.map((time) => `${time.toFixed(0)} (${(time / (times[0] as number)).toFixed(1)}x)`),
      ]);
    }
    const title = `Gateway, local remote, ${rounds} rounds: milliseconds until published (ratio to git push)`;
    return { title, header: ["workload", ...names], rows };
  } finally {
    gateway.close();
    await service.close();
    await rm(root, { recursive: true });
  }
}

export const gatewaySuite: Suite = { name: "gateway", contenders: CONTENDERS, workloads: Object.keys(WORKLOADS), run };
