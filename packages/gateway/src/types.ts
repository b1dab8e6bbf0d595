export const REQUEST_STATES = ["pending", "approved", "published", "rejected", "superseded", "failed"] as const;
export type RequestState = (typeof REQUEST_STATES)[number];

/** `push` writes the task's branch. `merge` also fast-forwards the base branch. */
export type Action = "push" | "merge";

export interface Receipt {
  id: string;
  state: RequestState;
}

/** All that a worker learns. It holds no text from a commit, a check or the remote. */
export interface RequestStatus extends Receipt {
  repo: string;
  task: string;
  sha: string;
  branch: string;
  merged: boolean;
  /** Why the request is not going further for now. */
  problem: { code: string; message: string } | null;
  requested_at: string;
}

export interface Delegation {
  id: string;
  repo: string;
  action: Action;
  state: "active" | "used_up" | "expired" | "revoked";
  uses: number;
  max_uses: number;
  expires_at: string;
  created_at: string;
  created_by: string;
}

export interface LogEntry {
  seq: number;
  at: string;
  who: string;
  event: string;
  request: string | null;
  /** May quote the remote, so escape it before printing. */
  detail: Record<string, string | number | undefined>;
}

export type CheckResult = "passed" | "waiting" | "failed";

export interface Commit {
  sha: string;
  author: string;
  date: string;
  message: string;
}

export interface ChangeFinding {
  /** `diff`, or the SHA of the commit whose author or message has it. */
  source: string;
  /** Counted from 1. In a commit, the author is line 1. */
  line: number;
  category: string;
  rule?: string;
  text: string;
}

/** Every string from the repository is raw and untrusted: make it visible before showing it to a person. */
export interface Review extends RequestStatus {
  /** What the change is compared with. Without it, everything counts as new. */
  base_sha: string | null;
  commits: Commit[];
  protected_paths: string[];
  /** Files whose content the diff leaves out. */
  binary_files: string[];
  diff: string;
  diff_truncated: boolean;
  findings: ChangeFinding[];
  checks: Record<string, CheckResult>;
  log: LogEntry[];
}
