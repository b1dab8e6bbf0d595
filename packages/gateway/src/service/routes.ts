import type { IncomingMessage } from "node:http";
import { GuardedError } from "@guarded/sanitize";
import { forRepo, type Settings } from "../config.js";
import { invalidArgument, valid } from "../names.js";
import { type Offer, tooLarge } from "../protocol.js";
import { getRequest, requestsOfTask, toStatus } from "../records/requests.js";
import { SETTLE_MS, settle } from "../records/settle.js";
import type { Store } from "../records/store.js";
import type { Receipt, RequestStatus } from "../types.js";
import type { Intake } from "./intake.js";

export interface RouteContext {
  settings: Settings;
  store: Store;
  intakes: ReadonlyMap<string, Intake>;
  signal: AbortSignal;
}

export const WORKER: string = "worker";

/** Everything that a worker can do. No route decides anything. */
export async function route(context: RouteContext, message: IncomingMessage): Promise<Offer | Receipt> {
  const [path, search] = (message.url ?? "").split("?", 2);
  const query = new URLSearchParams(search);
  const intake = (): Intake => forRepo(context.intakes, valid("repo", query.get("repo")));
  switch (`${message.method} ${path}`) {
    case "GET /request":
      return intake().offer(query.getAll("has").map((commit) => valid("sha", commit)));
    case "POST /request":
      return receive(context, intake(), query, message);
    case "GET /status":
      return status(context.store, query);
    default:
      throw new GuardedError("unknown_operation", "The socket offers only request and status.");
  }
}

async function receive(
  context: RouteContext,
  intake: Intake,
  query: URLSearchParams,
  body: IncomingMessage,
): Promise<Receipt> {
  const { store, settings, signal } = context;
  const [task, sha] = [valid("task", query.get("task")), valid("sha", query.get("sha"))];
  // Node cannot ask the kernel who is at the other end of a socket.
  const who = `${WORKER} (claims ${valid("user", query.get("user"))})`;
  if (Number(body.headers["content-length"]) > settings.limits.maxBytes) throw tooLarge(settings.limits.maxBytes);
  const { id, state } = await settle(store, await intake.receive(task, sha, who, body), SETTLE_MS, signal);
  return { id, state };
}

function status(store: Store, query: URLSearchParams): RequestStatus {
  if (query.has("id")) return toStatus(getRequest(store, query.get("id")));
  const [latest] = requestsOfTask(store, valid("repo", query.get("repo")), valid("task", query.get("task")));
  if (latest === undefined) throw invalidArgument("That task has no request.");
  return toStatus(latest);
}
