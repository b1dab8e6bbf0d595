import type { Failure } from "../errors.js";
import { invalidArgument, taskBranch, valid } from "../names.js";
import type { RequestState, RequestStatus } from "../types.js";
import type { Store } from "./store.js";
import { isoTime } from "./values.js";

export interface RequestRow {
  id: string;
  repo: string;
  task: string;
  sha: string;
  base_sha: string | null;
  state: RequestState;
  merged: number;
  problem_code: string | null;
  problem_message: string | null;
  checks: string;
  requested_at: number;
  asked_at: number;
  tries: number;
  due_at: number | null;
}

export function getRequest(store: Store, id: unknown): RequestRow {
  const [row] = store.all<RequestRow>("SELECT * FROM requests WHERE id = ?", valid("id", id));
  if (row === undefined) throw invalidArgument("No request has that id.");
  return row;
}

/** Newest first. */
export function requestsOfTask(store: Store, repo: string, task: string): RequestRow[] {
  return store.all("SELECT * FROM requests WHERE repo = ? AND task = ? ORDER BY seq DESC", repo, task);
}

export function rejectedShas(store: Store, repo: string): Set<string> {
  const rows = store.all<{ sha: string }>("SELECT sha FROM requests WHERE repo = ? AND state = 'rejected'", repo);
  return new Set(rows.map(({ sha }) => sha));
}

export function updateRequest(store: Store, id: string, changes: Partial<RequestRow>): void {
  const columns = Object.keys(changes).map((column) => `${column} = ?`);
  store.run(`UPDATE requests SET ${columns.join(", ")} WHERE id = ?`, ...Object.values(changes), id);
}

/** The columns that state a problem, or clear it. */
export function problem(failure?: Failure): Pick<RequestRow, "problem_code" | "problem_message"> {
  return { problem_code: failure?.code ?? null, problem_message: failure?.message ?? null };
}

export function toStatus(row: RequestRow): RequestStatus {
  const { id, state, repo, task, sha, problem_code: code, problem_message: message } = row;
  return {
    id,
    state,
    repo,
    task,
    sha,
    branch: taskBranch(task),
    merged: row.merged === 1,
    problem: code === null ? null : { code, message: message ?? "" },
    requested_at: isoTime(row.requested_at),
  };
}
