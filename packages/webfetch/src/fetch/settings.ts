import { lookup } from "node:dns/promises";
import { defaultSanitizer, GuardedError, type Sanitizer } from "@guarded/sanitize";
import { classifyHost } from "@guarded/sanitize/url";
import { checkPageOptions } from "../page-result.js";
import type { FetchOptions, Resolver } from "./types.js";

export interface Settings {
  timeoutMs: number;
  maxRedirects: number;
  maxBytes: number;
  resolver: Resolver;
  sanitizer: Sanitizer;
  isAllowed(url: URL): boolean;
}

const DEFAULTS = { timeoutMs: 30_000, maxRedirects: 10, maxBytes: 10 * 2 ** 20 } as const;
/** Timers treat anything longer as zero. */
const MAX_LIMIT: number = 2 ** 31 - 1;

const systemResolver: Resolver = async (name) => (await lookup(name, { all: true })).map(({ address }) => address);

/** Throws `invalid_option` as `fetchPage` would, so that a caller with many URLs can report a mistake once. */
export function checkFetchOptions(options: FetchOptions): void {
  readSettings(options);
}

export function readSettings(options: FetchOptions): Settings {
  checkPageOptions(options);
  const { allowHosts = [], resolver = systemResolver, sanitizer = defaultSanitizer } = options;
  if (!Array.isArray(allowHosts)) throw invalidHost();
  const allowed = new Set(allowHosts.map(canonicalHost));
  const limit = (name: keyof typeof DEFAULTS, least: number): number => {
    const value = options[name] ?? DEFAULTS[name];
    if (Number.isInteger(value) && value >= least && value <= MAX_LIMIT) return value;
    throw new GuardedError("invalid_option", `${name} must be a whole number from ${least} to ${MAX_LIMIT}.`);
  };
  return {
    timeoutMs: limit("timeoutMs", 1),
    maxRedirects: limit("maxRedirects", 0),
    maxBytes: limit("maxBytes", 1),
    resolver,
    sanitizer,
    isAllowed: ({ hostname, port, protocol }) =>
      allowed.has(hostname) || allowed.has(`${hostname}:${port || (protocol === "https:" ? 443 : 80)}`),
  };
}

/** `host` or `host:port`, spelled as a parsed URL spells them. */
function canonicalHost(entry: string): string {
  const [, host = "", port] = /^([^*]*?)(?::(\d{1,5}))?$/.exec(entry) ?? [];
  if (classifyHost(host) === undefined) throw invalidHost();
  const { hostname } = new URL(`http://${host}`);
  return port === undefined ? hostname : `${hostname}:${Number(port)}`;
}

function invalidHost(): GuardedError {
  return new GuardedError(
    "invalid_option",
    "Allowed hosts are a list of names or addresses, each with an optional port: wiki.corp, localhost:3000, [::1].",
  );
}
