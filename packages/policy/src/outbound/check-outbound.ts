import { GuardedError } from "@guarded/sanitize/url/core";
import { type CheckResult, decide, type Objection, objection, secretObjection } from "../decision.js";
import { MAX_OUTBOUND_LENGTH } from "../limits.js";
import { checkUrlsIn, compileHosts, type HostLists } from "./hosts.js";
import { createSecretFinder, type SecretFinder, type Secrets } from "./secrets.js";

export interface OutboundOptions extends HostLists {
  /** `secretsFromEnvironment()` gives those of this process. */
  secrets?: Secrets;
}

/** Whether a text may leave: it holds no secret, and each URL in it leads to a host that is allowed. */
export function checkOutbound(text: string, options: OutboundOptions = {}): CheckResult<"allow" | "deny"> {
  const { secrets = [], allowHosts, denyHosts, ...unknown } = options;
  refuseUnknownOptions(unknown);
  const hosts = compileHosts({ allowHosts, denyHosts });
  const findSecrets = createSecretFinder(validSecrets(secrets));
  const objections = typeof text === "string" ? checkSecrets(text, findSecrets) : [objection("invalid_call")];
  if (typeof text === "string" && text.length <= MAX_OUTBOUND_LENGTH) objections.push(...checkUrlsIn(text, hosts));
  return { decision: objections.length > 0 ? "deny" : "allow", reasons: decide(objections).reasons };
}

export function checkSecrets(text: string, findSecrets: SecretFinder): Objection[] {
  return text.length > MAX_OUTBOUND_LENGTH ? [objection("too_large")] : findSecrets(text).map(secretObjection);
}

export function isSecrets(value: unknown): value is Secrets {
  if (typeof value !== "object" || value === null || value instanceof Set || value instanceof Map) return false;
  return Object.values(value).every((secret) => secret === undefined || typeof secret === "string");
}

export function validSecrets(secrets: Secrets): Secrets {
  if (isSecrets(secrets)) return secrets;
  throw new GuardedError("invalid_option", "secrets must be a list of strings, or an object of strings.");
}

/** A misspelled list would otherwise allow everything. */
export function refuseUnknownOptions(unknown: object): void {
  const [name] = Object.keys(unknown);
  if (name !== undefined) throw new GuardedError("invalid_option", `${name} is not a known option.`);
}
