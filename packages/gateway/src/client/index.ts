import { request as httpRequest, type IncomingMessage } from "node:http";
import { resolve } from "node:path";
import { json } from "node:stream/consumers";
import { GuardedError } from "@guarded/sanitize";
import { systemCode } from "../errors.js";
import { valid } from "../names.js";
import { userName } from "../os-user.js";
import type { Offer, Refusal } from "../protocol.js";
import type { Receipt, RequestStatus } from "../types.js";
import { landmarks, openClone, packCommit } from "./clone.js";

export type { Receipt, RequestState, RequestStatus } from "../types.js";

export interface PublishRequest {
  socket: string;
  repo: string;
  task: string;
  /** The worker's own repository. The gateway never opens it. */
  clone: string;
  /** The branch in the clone whose tip is `sha`. It has no bearing on the destination. */
  branch: string;
  sha: string;
}

/** By id, or else the latest request for a task. */
export type StatusQuery = { socket: string } & ({ id: string } | { repo: string; task: string });

const ANSWER_TIMEOUT_MS: number = 600_000;

/** Asks for a commit to be published. Asking again for the same commit is safe, and gives the same id. */
export async function request({ socket, clone, branch, ...names }: PublishRequest): Promise<Receipt> {
  const target = { repo: valid("repo", names.repo), task: valid("task", names.task), sha: valid("sha", names.sha) };
  const git = await openClone(clone, branch, target.sha);
  const history = (await landmarks(git, target.sha)).map((commit) => ["has", commit]);
  const offer = await call<Offer>(socket, "/request", [["repo", target.repo], ...history]);
  return call(socket, "/request", { ...target, user: userName() }, await packCommit(git, target.sha, offer));
}

export async function status(query: StatusQuery): Promise<RequestStatus> {
  const { socket } = query;
  if ("id" in query) return call(socket, "/status", { id: valid("id", query.id) });
  return call(socket, "/status", { repo: valid("repo", query.repo), task: valid("task", query.task) });
}

async function call<Answer>(
  socket: string,
  path: string,
  query: Record<string, string> | string[][],
  body?: Buffer,
): Promise<Answer> {
  const signal = AbortSignal.timeout(ANSWER_TIMEOUT_MS);
  const options = {
    socketPath: resolve(socket),
    method: body === undefined ? "GET" : "POST",
    path: `${path}?${new URLSearchParams(query)}`,
    agent: false,
    signal,
  };
  const answer = await new Promise<IncomingMessage>((respond, fail) => {
    httpRequest(options, respond).on("error", fail).end(body);
  })
    .then((response) => json(response) as Promise<Answer & Partial<Refusal>>)
    .catch((error: unknown) => {
      throw new GuardedError("gateway_unreachable", `No answer from a gateway at ${socket}: ${systemCode(error)}.`);
    });
  if (answer.error) throw new GuardedError(answer.error.code, answer.error.message);
  return answer;
}
