import { GuardedError } from "@guarded/sanitize";
import { describeFailure, type Failure } from "../errors.js";
import { protectedChanges } from "../git/changes.js";
import { range } from "../git/mirror.js";
import { liveApprovals } from "../records/approvals.js";
import { delegationFor, dueForDelegation, spend } from "../records/delegations.js";
import { appendLog, GATEWAY } from "../records/log.js";
import { getRequest, problem, type RequestRow, rejectedShas, updateRequest } from "../records/requests.js";
import { nextTryAt } from "../records/values.js";
import type { Action } from "../types.js";
import { runChecks } from "./checks.js";
import type { RepoContext } from "./context.js";

/** After one of these the request is left alone until the worker asks again. Anything else is retried. */
const FINAL_HOLDS: readonly string[] = ["needs_person", "not_fast_forward", "check_failed"];

/** Turns delegations into approvals, for the requests that meet their conditions. */
export async function delegateDue(context: RepoContext): Promise<void> {
  const { store, mirror, remote, signal } = context;
  let base: Promise<string> | undefined;
  for (const { id } of dueForDelegation(store, mirror.repo.name)) {
    const request = getRequest(store, id);
    const action = delegationFor(store, request)?.action;
    if (action === undefined) continue;
    // A merge that is on its way moves the base, and a second one judged against the old base would waste a use.
    if (action === "merge" && liveApprovals(store, "repo", request.repo).some((it) => it.action === "merge")) continue;
    try {
      if (base === undefined || action === "merge") base = remote.fetchBase();
      await requireConditions(context, request, action, await base);
      spend(store, id, action);
      context.wake();
    } catch (error) {
      signal.throwIfAborted();
      hold(context, request, describeFailure(error));
    }
  }
}

async function requireConditions(
  context: RepoContext,
  request: RequestRow,
  action: Action,
  base: string,
): Promise<void> {
  const { store, mirror } = context;
  const { sha, repo } = request;
  const fork = await mirror.forkPoint(sha, base);
  if (fork === undefined) throw needsPerson("shares no history with the base branch");
  if ((await protectedChanges(mirror, sha, base)).length > 0) {
    throw needsPerson("changes a protected path, or lags behind the base branch in one");
  }
  const commits = await mirror.git.list(["rev-list", ...range(sha, base)]);
  const rejected = rejectedShas(store, repo);
  if (commits.some((commit) => rejected.has(commit))) throw needsPerson("is, or builds on, one that was rejected");
  if (action === "push") return;
  if (fork !== base)
    throw new GuardedError("not_fast_forward", "The base branch has moved on, so this cannot be merged.");
  await runChecks(context, request, base);
}

function needsPerson(cause: string): GuardedError {
  return new GuardedError("needs_person", `No delegation applies: the commit ${cause}.`);
}

function hold({ store, settings }: RepoContext, judged: RequestRow, failure: Failure): void {
  store.transaction(() => {
    const request = getRequest(store, judged.id);
    // A person or the worker may have acted while git and the checks ran.
    if (request.due_at === null || request.state !== judged.state || request.asked_at !== judged.asked_at) return;
    const due_at = FINAL_HOLDS.includes(failure.code) ? null : nextTryAt(request.tries, settings.limits.retryMs);
    updateRequest(store, request.id, { due_at, tries: request.tries + 1, ...problem(failure) });
    if (request.problem_message !== failure.message) appendLog(store, GATEWAY, "held", request, { ...failure });
  });
}
