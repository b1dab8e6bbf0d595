import { defaultSanitizer } from "@guarded/sanitize";
import { type ConfigSource, forRepo, type GatewayConfig, resolveSettings } from "./config.js";
import { Mirror } from "./git/mirror.js";
import { isListening } from "./is-listening.js";
import { valid } from "./names.js";
import { approverName } from "./os-user.js";
import { requireOwnState } from "./permissions.js";
import { approve, reject } from "./records/decisions.js";
import { type DelegationTerms, delegate, listDelegations, revoke } from "./records/delegations.js";
import { readLog } from "./records/log.js";
import { getRequest, type RequestRow, toStatus } from "./records/requests.js";
import { SETTLE_MS, settle } from "./records/settle.js";
import { Store } from "./records/store.js";
import { review, type ShowOptions } from "./review.js";
import { requireMergeChecks } from "./service/checks.js";
import type { Delegation, LogEntry, RequestState, RequestStatus, Review } from "./types.js";

/** What a person can do. It works whether or not the service is running, and only the service pushes. */
export interface Gateway {
  list(filter?: { repo?: string; state?: RequestState }): { requests: RequestStatus[]; delegations: Delegation[] };
  show(id: string, options?: ShowOptions): Promise<Review>;
  /** Records the approval at once. If the service is running, waits up to ten seconds for its first try. */
  approve(id: string, sha: string): Promise<RequestStatus>;
  reject(id: string, reason?: string): RequestStatus;
  delegate(terms: DelegationTerms): Delegation;
  revoke(id: string): Delegation;
  /** Of one request, or else everything. */
  log(id?: string): LogEntry[];
  close(): void;
}

/** Opens the records. Only the gateway's OS user can. */
export function openGateway(config: GatewayConfig, source: ConfigSource = {}): Gateway {
  const settings = resolveSettings(config, source);
  requireOwnState(settings);
  const store = new Store(settings.state);
  const who = approverName();
  return {
    list({ repo, state } = {}) {
      const sql = "SELECT * FROM requests WHERE repo = coalesce(?, repo) AND state = coalesce(?, state) ORDER BY seq";
      if (repo !== undefined) forRepo(settings.repos, repo);
      return {
        requests: store.all<RequestRow>(sql, repo ?? null, state === undefined ? null : String(state)).map(toStatus),
        delegations: listDelegations(store).filter((delegation) => delegation.repo === (repo ?? delegation.repo)),
      };
    },
    async show(id, { sanitizer = defaultSanitizer, ...options } = {}) {
      const request = getRequest(store, id);
      return review(store, new Mirror(settings, forRepo(settings.repos, request.repo)), request, options, sanitizer);
    },
    async approve(id, sha) {
      forRepo(settings.repos, getRequest(store, id).repo);
      approve(store, id, valid("sha", sha), who);
      return toStatus(await settle(store, id, (await isListening(settings.socket)) ? SETTLE_MS : 0));
    },
    reject(id, reason) {
      reject(store, id, who, reason);
      return toStatus(getRequest(store, id));
    },
    delegate(terms) {
      const repo = forRepo(settings.repos, terms.repo);
      if (terms.action === "merge") requireMergeChecks(repo);
      return delegate(store, terms, who);
    },
    revoke: (id) => revoke(store, id, who),
    log: (id) => readLog(store, id === undefined ? undefined : getRequest(store, id).id),
    close: () => store.close(),
  };
}
