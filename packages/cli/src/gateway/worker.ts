import * as client from "@guarded/gateway/client";
import { parseArguments, usageError } from "../arguments.js";
import { printJson } from "../output.js";
import { noId, oneId, required, TEXT } from "./arguments.js";

const TASK = { socket: TEXT, repo: TEXT, task: TEXT } as const;

export async function request(args: string[]): Promise<void> {
  const { values, positionals } = parseArguments(args, { ...TASK, clone: TEXT, branch: TEXT, sha: TEXT });
  noId(positionals);
  printJson(await client.request(required(values, "socket", "repo", "task", "clone", "branch", "sha")));
}

export async function status(args: string[]): Promise<void> {
  const { values, positionals } = parseArguments(args, TASK);
  const { socket } = required(values, "socket");
  const byTask = values.repo !== undefined || values.task !== undefined;
  if (byTask && positionals.length > 0) throw usageError("Give an id, or else --repo and --task.");
  const query = byTask ? required(values, "repo", "task") : { id: oneId(positionals) };
  printJson(await client.status({ socket, ...query }));
}
