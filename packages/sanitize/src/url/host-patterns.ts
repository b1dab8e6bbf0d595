import { classifyHost } from "./host.js";
import { parseUrl } from "./parse.js";

/** `example.com`, `*.example.com` or `*`, each with an optional port. */
export interface HostPattern {
  /** In canonical form, and empty for `*`. */
  host: string;
  wildcard: boolean;
  port: number | undefined;
}

const DEFAULT_PORTS: Readonly<Record<string, number>> = { "http:": 80, "ws:": 80, "https:": 443, "wss:": 443 };
/** Under a country's domain, these labels are registries and not sites. */
const SITE = /[^.]+\.(?:(?:com?|org?|net?|ac|edu|gov?)\.[a-z]{2}|[^.]+)$/;

export function parseHostPattern(pattern: string): HostPattern | undefined {
  const [, name = "", digits] = /^(.*?)(?::(\d{1,5}))?$/.exec(pattern) ?? [];
  const port = digits === undefined ? undefined : Number(digits);
  if (name === "*") return { host: "", wildcard: true, port };
  const wildcard = name.startsWith("*.");
  const written = wildcard ? name.slice(2) : name;
  const url = /[*\s,]/.test(written) || !classifyHost(written) ? undefined : parseUrl(`http://${written}`);
  return url && { host: hostOf(url), wildcard, port };
}

/** The canonical host, without a final dot. */
export function hostOf({ hostname, protocol }: URL): string {
  // The parser leaves the host of a scheme that it does not know as it was written.
  const host = protocol in DEFAULT_PORTS ? hostname : (parseUrl(`http://${hostname}`)?.hostname ?? hostname);
  return host.endsWith(".") ? host.slice(0, -1) : host;
}

export function matchesHost({ host, wildcard, port }: HostPattern, url: URL): boolean {
  if (port !== undefined && port !== (url.port ? Number(url.port) : DEFAULT_PORTS[url.protocol])) return false;
  return wildcard ? host === "" || hostOf(url).endsWith(`.${host}`) : hostOf(url) === host;
}

/** The part of a host that someone registered, judged by its shape and not by the Public Suffix List. */
export function registeredDomain(host: string): string {
  return /^[\d.]+$/.test(host) ? host : (SITE.exec(host.split(".").slice(-3).join("."))?.[0] ?? host);
}
