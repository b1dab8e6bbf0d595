import { GuardedError } from "@guarded/sanitize";
import type { RequestState } from "../types.js";
import { addApproval, liveApprovals, withdraw } from "./approvals.js";
import { appendLog } from "./log.js";
import { getRequest, problem, type RequestRow, requestsOfTask, updateRequest } from "./requests.js";
import type { Store } from "./store.js";
import { newId } from "./values.js";

export type Submission = Pick<RequestRow, "repo" | "task" | "sha" | "base_sha">;

const UNDECIDED: readonly RequestState[] = ["pending", "approved", "failed"];

/** Refuses a new task once too many wait. A task that already waits only replaces its own request. */
export function requireRoom(store: Store, repo: string, task: string, maxPending: number): void {
  const sql = "SELECT count(*) AS count FROM requests WHERE repo = ? AND state = 'pending' AND task != ?";
  if ((store.all<{ count: number }>(sql, repo, task)[0]?.count ?? 0) < maxPending) return;
  throw new GuardedError("too_many_pending", `${maxPending} requests are waiting for a person already.`);
}

/** Records a request, or finds the one that it repeats. Gives its id. */
export function submit(store: Store, submission: Submission, who: string): string {
  const { repo, task, sha, base_sha } = submission;
  return store.transaction(() => {
    const now = Date.now();
    const earlier = requestsOfTask(store, repo, task);
    const same = earlier.find((row) => row.sha === sha && row.state !== "superseded");
    if (same !== undefined) {
      if (same === earlier[0]) updateRequest(store, same.id, { asked_at: now, due_at: 0, tries: 0 });
      appendLog(store, who, "repeated", same);
      return same.id;
    }
    const id = newId();
    const columns = "id, repo, task, sha, base_sha, requested_at, asked_at, state, due_at";
    const values = [id, repo, task, sha, base_sha, now, now];
    store.run(`INSERT INTO requests (${columns}) VALUES (?, ?, ?, ?, ?, ?, ?, 'pending', 0)`, ...values);
    appendLog(store, who, "requested", { id, ...submission });
    for (const row of earlier) {
      if (UNDECIDED.includes(row.state)) end(store, row, "superseded", who, { by: id });
      else if (row === earlier[0]) stopWork(store, row, who, "superseded");
    }
    return id;
  });
}

export function approve(store: Store, id: string, sha: string, who: string): void {
  store.transaction(() => {
    const request = getRequest(store, id);
    if (request.sha !== sha)
      throw new GuardedError("sha_mismatch", "The request is for another SHA. Nothing was approved.");
    if (request.state === "approved" || request.state === "published") return;
    requireUndecided(request);
    addApproval(store, request, who, "push");
  });
}

export function reject(store: Store, id: string, who: string, reason: string | undefined): void {
  store.transaction(() => {
    const request = getRequest(store, id);
    if (request.state === "rejected") return;
    requireUndecided(request);
    end(store, request, "rejected", who, { reason });
    if (store.all("SELECT 1 FROM approvals WHERE in_doubt AND request = ?", id).length === 0) return;
    const message = "A push had begun. If it reached the remote, the state will turn to published.";
    updateRequest(store, id, problem({ code: "push_under_way", message }));
  });
}

function requireUndecided({ state }: RequestRow): void {
  if (!UNDECIDED.includes(state)) throw new GuardedError("already_decided", `The request is ${state}.`);
}

function end(
  store: Store,
  row: RequestRow,
  state: RequestState,
  who: string,
  detail: { by?: string; reason?: string },
): void {
  stopWork(store, row, who, state);
  updateRequest(store, row.id, { state, ...problem() });
  appendLog(store, who, state, row, detail);
}

function stopWork(store: Store, { id }: RequestRow, who: string, reason: string): void {
  for (const approval of liveApprovals(store, "request", id)) withdraw(store, approval, who, reason);
  updateRequest(store, id, { due_at: null });
}
