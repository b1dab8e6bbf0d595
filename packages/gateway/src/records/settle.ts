import { setTimeout as sleep } from "node:timers/promises";
import { liveApprovals } from "./approvals.js";
import { delegationFor } from "./delegations.js";
import { getRequest, type RequestRow } from "./requests.js";
import type { Store } from "./store.js";

/** How long an answer waits for an outcome. */
export const SETTLE_MS: number = 10_000;
const POLL_MS: number = 20;

/** Waits for the service's first try at whatever it may do with a request, so that an answer can give the outcome. */
export async function settle(store: Store, id: string, timeoutMs: number, signal?: AbortSignal): Promise<RequestRow> {
  const deadline = Date.now() + timeoutMs;
  while (Date.now() < deadline && store.transaction(() => awaitsFirstTry(store, getRequest(store, id)))) {
    await sleep(POLL_MS, undefined, { signal });
  }
  return getRequest(store, id);
}

function awaitsFirstTry(store: Store, request: RequestRow): boolean {
  if (liveApprovals(store, "request", request.id).some(({ tries }) => tries === 0)) return true;
  return request.state === "pending" && request.tries === 0 && delegationFor(store, request) !== undefined;
}
