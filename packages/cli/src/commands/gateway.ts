import { usageError } from "../arguments.js";
import { EXIT } from "../exit-codes.js";

export const help: string = `Usage: guarded gateway COMMAND [OPTIONS]

Publishes a worker's commit to bot/task-ID, once a person has approved that commit.

For a worker, with --socket PATH:
  request --repo NAME --task ID --clone DIR --branch B --sha SHA
  status ID, or status --repo NAME --task ID

For the gateway's OS user, with --config FILE:
  serve                           Run the service
  list [--repo NAME] [--state S]  Requests and delegations
  show ID [--history] [--binary]  Commits, diff and findings. --history gives each
                                  commit's own diff, --binary the content of binary files
  approve ID --sha SHA            Push that commit
  reject ID [--reason TEXT]       Refuse it
  delegate --repo NAME --action push|merge --expires WHEN --max-uses N
                                  WHEN is 30m, 8h, 7d, or 2030-01-31T18:00Z
  revoke ID                       End a delegation
  log [ID]                        Every request, decision and push

list, show and log print text, or JSON with --format json. The others print JSON.
`;

// A worker's commands load neither SQLite nor the reviewer's tools.
const worker = () => import("../gateway/worker.js");
const approver = () => import("../gateway/approver.js");

const ACTIONS: ReadonlyMap<string, (args: string[]) => Promise<void>> = new Map([
  ["serve", async (args: string[]) => (await import("../gateway/serve.js")).runService(args)],
  ...(["request", "status"] as const).map(
    (name) => [name, async (args: string[]) => (await worker())[name](args)] as const,
  ),
  ...(["list", "show", "approve", "reject", "delegate", "revoke", "log"] as const).map(
    (name) => [name, async (args: string[]) => (await approver())[name](args)] as const,
  ),
]);

export async function run([name = "", ...args]: string[]): Promise<number> {
  const action = ACTIONS.get(name);
  if (action === undefined) throw usageError(`guarded gateway takes ${[...ACTIONS.keys()].join(", ")}.`);
  await action(args);
  return EXIT.done;
}
