import { GuardedError } from "@guarded/sanitize";
import type { Repo } from "../config.js";
import { taskBranch } from "../names.js";
import { run } from "../process.js";
import { appendLog } from "../records/log.js";
import { type RequestRow, updateRequest } from "../records/requests.js";
import type { CheckResult } from "../types.js";
import type { RepoContext } from "./context.js";

const REQUIRED_CHECKS: readonly string[] = ["ci", "review"];
/** EX_TEMPFAIL of sysexits.h. */
const TRY_LATER: number = 75;

export function requireMergeChecks({ checks }: Repo): void {
  if (REQUIRED_CHECKS.every((name) => name in checks)) return;
  throw new GuardedError(
    "invalid_config",
    "A merge needs checks named ci and review in the repository's configuration.",
  );
}

/** Throws unless every check passes now. Only exit codes count: nothing that a check prints is obeyed. */
export async function runChecks(context: RepoContext, request: RequestRow, base: string): Promise<void> {
  const { store, mirror, settings, signal } = context;
  requireMergeChecks(mirror.repo);
  const env = {
    ...process.env,
    GUARDED_REPO: request.repo,
    GUARDED_TASK: request.task,
    GUARDED_SHA: request.sha,
    GUARDED_BRANCH: taskBranch(request.task),
    GUARDED_BASE: mirror.repo.base,
    GUARDED_BASE_SHA: base,
    GUARDED_GIT_DIR: mirror.folder,
  };
  const options = {
    env,
    signal,
    cwd: settings.state,
    timeoutMs: settings.limits.commandTimeoutMs,
    onOutput: (): void => {},
  };
  const results: Record<string, CheckResult> = JSON.parse(request.checks);
  for (const [check, command] of Object.entries(mirror.repo.checks)) {
    const { status, stderr } = await run(command, options);
    const result = toResult(status);
    if (results[check] !== result) {
      results[check] = result;
      store.transaction(() => {
        updateRequest(store, request.id, { checks: JSON.stringify(results) });
        appendLog(store, `check ${check}`, "checked", request, { result, detail: stderr.trim() || undefined });
      });
    }
    if (result === "failed") throw new GuardedError("check_failed", `The ${check} check failed.`);
    if (result === "waiting") throw new GuardedError("check_waiting", `The ${check} check has no answer yet.`);
  }
}

function toResult(status: number | null): CheckResult {
  if (status === 0) return "passed";
  return status === null || status === TRY_LATER ? "waiting" : "failed";
}
