import { invalidArgument, valid } from "../names.js";
import type { Action, Delegation } from "../types.js";
import { addApproval, liveApprovals, withdraw } from "./approvals.js";
import { appendLog, GATEWAY } from "./log.js";
import { getRequest, type RequestRow } from "./requests.js";
import type { Store } from "./store.js";
import { isoTime, newId } from "./values.js";

export interface DelegationTerms {
  repo: string;
  action: Action;
  expiresAt: Date;
  maxUses: number;
}

type DelegationRow = Omit<Delegation, "expires_at" | "created_at"> & { expires_at: number; created_at: number };

/** Its one parameter is the time. */
const WITH_STATE: string = `
  SELECT id, repo, action, uses, max_uses, expires_at, created_at, created_by,
    CASE WHEN revoked THEN 'revoked' WHEN uses >= max_uses THEN 'used_up' WHEN expires_at <= ? THEN 'expired'
      ELSE 'active' END AS state
  FROM (SELECT *, (SELECT count(*) FROM approvals WHERE delegation = delegations.id) AS uses FROM delegations)`;

export function listDelegations(store: Store): Delegation[] {
  return store
    .all<DelegationRow>(`${WITH_STATE} ORDER BY created_at`, Date.now())
    .map((row) => ({ ...row, expires_at: isoTime(row.expires_at), created_at: isoTime(row.created_at) }));
}

function getDelegation(store: Store, id: string): Delegation {
  const found = listDelegations(store).find((delegation) => delegation.id === id);
  if (found === undefined) throw invalidArgument("No delegation has that id.");
  return found;
}

export function delegate(store: Store, { repo, action, expiresAt, maxUses }: DelegationTerms, who: string): Delegation {
  const now = Date.now();
  if (action !== "push" && action !== "merge") throw invalidArgument("The action must be push or merge.");
  if (!Number.isSafeInteger(maxUses) || maxUses < 1) throw invalidArgument("The uses must be a whole number from 1.");
  if (!(expiresAt instanceof Date && +expiresAt > now))
    throw invalidArgument("The expiry must be a time in the future.");
  return store.transaction(() => {
    const id = newId();
    const columns = "id, repo, action, max_uses, expires_at, created_at, created_by";
    const values = [id, repo, action, maxUses, +expiresAt, now, who];
    store.run(`INSERT INTO delegations (${columns}) VALUES (?, ?, ?, ?, ?, ?, ?)`, ...values);
    const terms = { delegation: id, repo, action, max_uses: maxUses, expires_at: isoTime(+expiresAt) };
    appendLog(store, who, "delegated", undefined, terms);
    return getDelegation(store, id);
  });
}

/** Also takes back what the delegation has approved and the gateway has not pushed yet. */
export function revoke(store: Store, id: string, who: string): Delegation {
  return store.transaction(() => {
    const delegation = getDelegation(store, valid("id", id));
    if (delegation.state === "revoked") return delegation;
    store.run("UPDATE delegations SET revoked = 1 WHERE id = ?", id);
    appendLog(store, who, "revoked", undefined, { delegation: id, repo: delegation.repo });
    for (const approval of liveApprovals(store, "delegation", id)) withdraw(store, approval, who, "delegation_revoked");
    return getDelegation(store, id);
  });
}

/** A push comes before a merge, because CI has to see a commit before it can pass it. */
function activeDelegations(store: Store, repo: string): DelegationRow[] {
  const now = Date.now();
  const sql = `${WITH_STATE} WHERE repo = ? AND expires_at > ? AND state = 'active' ORDER BY action DESC, expires_at`;
  return store.all(sql, now, repo, now);
}

/** A delegation covers only what is asked for after it was made, so it never sweeps up a backlog that nobody read. */
export function delegationFor(store: Store, request: RequestRow): Pick<Delegation, "id" | "action"> | undefined {
  const { id, repo, state, merged, asked_at, due_at } = request;
  if (due_at === null || merged || (state !== "pending" && state !== "published")) return undefined;
  const approvals = store.all<{ live: number; delegation: string | null }>(
    "SELECT * FROM approvals WHERE request = ?",
    id,
  );
  if (approvals.some(({ live }) => live)) return undefined;
  return activeDelegations(store, repo).find(
    (candidate) =>
      candidate.created_at <= asked_at &&
      (state === "pending" || candidate.action === "merge") &&
      !approvals.some(({ delegation }) => delegation === candidate.id),
  );
}

/** Oldest first. */
export function dueForDelegation(store: Store, repo: string): RequestRow[] {
  return store.transaction(() => {
    const since = activeDelegations(store, repo).map(({ created_at }) => created_at);
    if (since.length === 0) return [];
    const sql = "SELECT * FROM requests WHERE repo = ? AND asked_at >= ? AND due_at <= ? ORDER BY seq";
    return store.all<RequestRow>(sql, repo, Math.min(...since), Date.now()).filter((row) => delegationFor(store, row));
  });
}

/** Spends a use, unless the request or the delegation has changed since the gateway judged it for `action`. */
export function spend(store: Store, id: string, action: Action): void {
  store.transaction(() => {
    const request = getRequest(store, id);
    const delegation = delegationFor(store, request);
    if (delegation?.action === action) addApproval(store, request, GATEWAY, action, delegation.id);
  });
}
