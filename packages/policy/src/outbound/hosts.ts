import {
  type AddressClass,
  classifyHost,
  findUrls,
  GuardedError,
  type HostPattern,
  hasCredentials,
  hostOf,
  matchesHost,
  parseHostPattern,
  parseUrl,
  parseWebUrl,
} from "@guarded/sanitize/url/core";
import { type Objection, objection, type ReasonCode } from "../decision.js";

export interface HostLists {
  /** Without this list, every public host is allowed. A private host is allowed only if it is named here. */
  allowHosts?: readonly string[];
  /** Each entry covers its subdomains too, and wins over `allowHosts`. */
  denyHosts?: readonly string[];
}

export interface HostRules {
  allow: readonly HostPattern[] | undefined;
  deny: readonly HostPattern[];
  /** The classes of address that need not be named. */
  open: readonly AddressClass[];
}

export const HOST_FORMS = "a host such as example.com, *.example.com or localhost:3000, without a scheme or a path";

export function compileHosts({ allowHosts, denyHosts = [] }: HostLists, open: readonly AddressClass[] = []): HostRules {
  const deny = parseList("denyHosts", denyHosts).flatMap((pattern) => [pattern, { ...pattern, wildcard: true }]);
  return { allow: allowHosts && parseList("allowHosts", allowHosts), deny, open };
}

function parseList(option: string, list: readonly string[]): HostPattern[] {
  const patterns = Array.isArray(list) ? list.map(parseHostPattern) : [undefined];
  if (patterns.every((pattern) => pattern !== undefined)) return patterns;
  throw new GuardedError("invalid_option", `${option} must be a list, and each entry ${HOST_FORMS}.`);
}

/** Whether the allow list has this host by more than `*`. */
export function isNamed(url: URL, { allow }: HostRules): boolean {
  return allow?.some((pattern) => pattern.host !== "" && matchesHost(pattern, url)) ?? false;
}

function classOf(url: URL): AddressClass | undefined {
  // Development servers print this as their address, and it reaches this machine.
  return url.hostname === "0.0.0.0" ? "loopback" : classifyHost(hostOf(url));
}

export function isLoopback(url: URL): boolean {
  return classOf(url) === "loopback";
}

export function refuseHost(url: URL, rules: HostRules): ReasonCode | undefined {
  const addressClass = classOf(url);
  if (addressClass === undefined) return "malformed_url";
  if (rules.deny.some((pattern) => matchesHost(pattern, url))) return "host_denied";
  if (addressClass !== "public")
    return rules.open.includes(addressClass) || isNamed(url, rules) ? undefined : "private_host";
  return !rules.allow || rules.allow.some((pattern) => matchesHost(pattern, url)) ? undefined : "host_not_allowed";
}

function refuseUrl(written: string, url: URL | undefined, rules: HostRules): ReasonCode | undefined {
  if (!url) return "malformed_url";
  if (url.protocol === "file:") return "url_scheme";
  return hasCredentials(written, url) ? "url_credentials" : refuseHost(url, rules);
}

/** For an address that a tool will open. */
export function checkAddress(written: string, rules: HostRules): Objection[] {
  const url = parseWebUrl(written);
  const code = url && !/^https?:$/.test(url.protocol) ? "url_scheme" : refuseUrl(written, url, rules);
  return code ? [objection(code)] : [];
}

/** Whether the whole text is meant as one URL. */
export function isUrl(text: string): boolean {
  return /^\s*(?:(?:https?|file|javascript):|data:\w+\/|[a-z][a-z\d+]*:\/\/)[^ ]+$/i.test(text);
}

/** For every URL in a text. */
export function checkUrlsIn(text: string, rules: HostRules): Objection[] {
  const codes = new Set<ReasonCode | undefined>();
  const isWhole = isUrl(text);
  if (isWhole)
    codes.add(/^\s*(?:javascript|data):/i.test(text) ? "url_scheme" : refuseUrl(text, parseUrl(text), rules));
  const judged = new Set(isWhole ? [text] : []);
  for (const { text: written, untrimmed } of findUrls(text)) {
    if (judged.has(untrimmed)) continue;
    judged.add(untrimmed);
    const code = refuseUrl(untrimmed, parseUrl(written), rules);
    // Prose has placeholders such as https://[host]/, which lead nowhere.
    if (code !== "malformed_url" || rules.allow) codes.add(code);
  }
  return [...codes].flatMap((code) => (code ? [objection(code)] : []));
}
