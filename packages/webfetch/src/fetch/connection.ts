import { isIP, type LookupFunction } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { GuardedError } from "@guarded/sanitize";
import { classifyAddress } from "@guarded/sanitize/url";
import { type Dispatcher, EnvHttpProxyAgent } from "undici";
import { privateAddress } from "./route.js";
import type { Settings } from "./settings.js";

/** Behind a proxy the local resolver may never answer. A direct connection goes on waiting for it. */
const RESOLVER_PATIENCE_MS: number = 2_000;

/**
 * A dispatcher for one request. The name is resolved once, and a direct connection is made to the very addresses that
 * were checked, so a second answer cannot differ. A proxy resolves for itself: there the check is only a precaution.
 */
export async function openDispatcher(url: URL, settings: Settings, signal: AbortSignal): Promise<Dispatcher> {
  const addresses = checkedAddresses(url, settings);
  const refusal = addresses.catch((error: unknown) => {
    if (error instanceof GuardedError && error.code === "private_address") throw error;
  });
  await Promise.race([refusal, delay(RESOLVER_PATIENCE_MS, undefined, { signal, ref: false })]);

  const lookup: LookupFunction = (_name, _options, callback) => {
    addresses.then(
      (all) =>
        callback(
          null,
          all.map((address) => ({ address, family: isIP(address) })),
        ),
      (error: Error) => callback(error, []),
    );
  };
  try {
    return new EnvHttpProxyAgent({
      httpProxy: proxyFrom("http_proxy"),
      httpsProxy: proxyFrom("https_proxy"),
      // Most proxies refuse a tunnel to port 80.
      proxyTunnel: false,
      // `autoSelectFamily` makes Node ask `lookup` for a list. The signal is the only clock.
      connect: { lookup, autoSelectFamily: true, signal, timeout: 0 },
      proxyTls: { signal, timeout: 0 },
      headersTimeout: 0,
      bodyTimeout: 0,
    });
  } catch {
    throw new GuardedError("invalid_proxy", "HTTP_PROXY, HTTPS_PROXY or ALL_PROXY is not the URL of a proxy.");
  }
}

async function checkedAddresses(url: URL, { resolver, isAllowed }: Settings): Promise<readonly string[]> {
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const addresses = isIP(host) ? [host] : await resolver(host).catch(() => []);
  if (addresses.length === 0) throw new GuardedError("host_not_found", "The host's name could not be resolved.");
  if (isAllowed(url) || addresses.every((address) => classifyAddress(address) === "public")) return addresses;
  throw privateAddress();
}

/** As curl reads them: lower case first, then `all_proxy`, and `http://` where no scheme is given. */
function proxyFrom(variable: string): string {
  const names = [variable, "all_proxy"].flatMap((name) => [name, name.toUpperCase()]);
  const value = names.map((name) => process.env[name]).find(Boolean) ?? "";
  return value === "" || value.includes("://") ? value : `http://${value}`;
}
