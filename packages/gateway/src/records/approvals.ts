import { GuardedError } from "@guarded/sanitize";
import type { Failure } from "../errors.js";
import type { Action } from "../types.js";
import { appendLog, GATEWAY } from "./log.js";
import { getRequest, problem, type RequestRow, updateRequest } from "./requests.js";
import type { Store } from "./store.js";

/** Leave to publish one commit for one task, from a person or from a delegation. */
export interface Approval {
  seq: number;
  request: string;
  repo: string;
  task: string;
  sha: string;
  action: Action;
  delegation: string | null;
  live: number;
  in_doubt: number;
  tries: number;
}

/** Call this in the transaction that found the request fit for it. */
export function addApproval(store: Store, request: RequestRow, who: string, action: Action, delegation?: string): void {
  const { id, repo, task, sha, state } = request;
  const sql = "INSERT INTO approvals (request, repo, task, sha, action, delegation) VALUES (?, ?, ?, ?, ?, ?)";
  store.run(sql, id, repo, task, sha, action, delegation ?? null);
  updateRequest(store, id, { state: state === "published" ? state : "approved", ...problem() });
  appendLog(store, who, "approved", request, { action, delegation });
}

export function liveApprovals(store: Store, column: "request" | "delegation" | "repo", value: string): Approval[] {
  return store.all(`SELECT * FROM approvals WHERE live AND ${column} = ?`, value);
}

/** Those to carry out, and withdrawn ones whose push may have got through. */
export function dueApprovals(store: Store, repo: string): Approval[] {
  const sql = "SELECT * FROM approvals WHERE (live OR in_doubt) AND repo = ? AND due_at <= ? ORDER BY seq";
  return store.all(sql, repo, Date.now());
}

/** The use that it spent stays spent. */
export function withdraw(store: Store, approval: Approval, who: string, reason: string): void {
  const request = getRequest(store, approval.request);
  store.run("UPDATE approvals SET live = 0 WHERE seq = ?", approval.seq);
  updateRequest(store, request.id, { state: request.state === "approved" ? "pending" : request.state, ...problem() });
  appendLog(store, who, "approval_withdrawn", request, { reason });
}

/** The last look before a push. False if the approval no longer stands. */
export function beginPush(store: Store, approval: Approval, branches: readonly string[]): boolean {
  return store.transaction(() => {
    const request = getRequest(store, approval.request);
    if (!isLive(store, approval)) {
      store.run("UPDATE approvals SET in_doubt = 0 WHERE seq = ?", approval.seq);
      return false;
    }
    if ((["repo", "task", "sha"] as const).some((key) => approval[key] !== request[key])) {
      throw new GuardedError("approval_mismatch", "The approval is for another repository, task or commit.");
    }
    const expired = "SELECT 1 FROM delegations WHERE id = ? AND expires_at <= ?";
    if (store.all(expired, approval.delegation, Date.now()).length > 0) {
      withdraw(store, approval, GATEWAY, "delegation_expired");
      return false;
    }
    store.run("UPDATE approvals SET in_doubt = 1 WHERE seq = ?", approval.seq);
    appendLog(store, GATEWAY, "push_started", request, { branches: branches.join(" ") });
    return true;
  });
}

/** The record follows the remote, even if the request was rejected or superseded while its push was under way. */
export function recordPush(store: Store, approval: Approval): void {
  store.transaction(() => {
    const request = getRequest(store, approval.request);
    const merged = approval.action === "merge";
    close(store, approval);
    updateRequest(store, request.id, { state: "published", ...(merged && { merged: 1, due_at: null }), ...problem() });
    appendLog(store, GATEWAY, merged ? "merged" : "published", request);
  });
}

/** Without `retryAt`, the failure is final. */
export function recordFailure(store: Store, approval: Approval, failure: Failure, retryAt?: number): void {
  store.transaction(() => {
    const request = getRequest(store, approval.request);
    const isFinal = retryAt === undefined;
    const state = isFinal && request.state === "approved" ? "failed" : request.state;
    if (isLive(store, approval)) updateRequest(store, request.id, { state, ...problem(failure) });
    if (isFinal) close(store, approval);
    else store.run("UPDATE approvals SET tries = tries + 1, due_at = ? WHERE seq = ?", retryAt, approval.seq);
    appendLog(store, GATEWAY, "push_failed", request, { ...failure, will_retry: isFinal ? "no" : "yes" });
  });
}

function isLive(store: Store, { seq }: Approval): boolean {
  return store.all("SELECT 1 FROM approvals WHERE live AND seq = ?", seq).length > 0;
}

function close(store: Store, { seq }: Approval): void {
  store.run("UPDATE approvals SET live = 0, in_doubt = 0 WHERE seq = ?", seq);
}
