import { describeFailure } from "../errors.js";
import { verifyCommit } from "../git/verify.js";
import { taskBranch } from "../names.js";
import { type Approval, beginPush, dueApprovals, recordFailure, recordPush } from "../records/approvals.js";
import { getRequest } from "../records/requests.js";
import { nextTryAt } from "../records/values.js";
import type { RepoContext } from "./context.js";

/** Any other failure is retried. */
const FINAL_FAILURES: readonly string[] = ["not_fast_forward", "push_refused", "commit_damaged", "approval_mismatch"];

/** Carries out the approvals that are due. Nothing else in the gateway pushes. */
export async function publishDue(context: RepoContext): Promise<void> {
  const { store, mirror, settings, signal } = context;
  for (const approval of dueApprovals(store, mirror.repo.name)) {
    try {
      await publish(context, approval);
    } catch (error) {
      signal.throwIfAborted();
      const failure = describeFailure(error);
      const retryAt = FINAL_FAILURES.includes(failure.code)
        ? undefined
        : nextTryAt(approval.tries, settings.limits.retryMs);
      recordFailure(store, approval, failure, retryAt);
      context.notify(`Request ${approval.request}: ${failure.message} (${failure.code})`);
    }
  }
}

async function publish(context: RepoContext, approval: Approval): Promise<void> {
  const { store, mirror, remote } = context;
  if (approval.in_doubt && (await hasArrived(context, approval))) return recordPush(store, approval);
  await verifyCommit(mirror, approval.sha);
  const branches = [
    ...(getRequest(store, approval.request).state === "published" ? [] : [taskBranch(approval.task)]),
    ...(approval.action === "merge" ? [mirror.repo.base] : []),
  ];
  if (!beginPush(store, approval, branches)) return;
  // With no branch named, git would choose some itself.
  if (branches.length > 0) await remote.push(approval.sha, branches);
  recordPush(store, approval);
}

/** After a crash or a lost connection, only the remote knows whether the push got through. */
async function hasArrived({ mirror, remote }: RepoContext, { action, task, sha }: Approval): Promise<boolean> {
  if (action === "merge") return mirror.isAncestor(sha, await remote.fetchBase());
  return (await remote.tipOf(taskBranch(task))) === sha;
}
