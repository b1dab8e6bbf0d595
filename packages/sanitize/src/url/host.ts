import { type AddressClass, classifyAddress } from "./address.js";
import { parseUrl } from "./parse.js";

/** The longest name in the DNS, with its final dot. */
const MAX_HOST_LENGTH = 254;

const LOOPBACK_NAME = /(?:^|\.)localhost(?:\.localdomain)?$/;
/** Endings that the public DNS does not delegate and local networks use (RFC 6762 appendix G, RFC 8375). */
const LOCAL_NAME = /\.(?:local|localdomain|internal|intranet|private|corp|home|lan|home\.arpa)$/;
/** What would make the parser read part of the text as a port, a path or credentials. */
const NOT_ONLY_A_HOST = /[/\\?#@]|:[^\]]*$/;

/**
 * Classifies a host by its spelling alone: a name, an IPv4 address or a bracketed IPv6 address, without a port.
 * Anything else gives `undefined`. A `public` name can still resolve to a private address, so code that connects
 * must also pass each resolved address to `classifyAddress`.
 */
export function classifyHost(host: string): AddressClass | undefined {
  if (host.length > MAX_HOST_LENGTH || NOT_ONLY_A_HOST.test(host)) return undefined;
  // The parser reduces hexadecimal, octal, short, full-width and percent-encoded spellings to one.
  const canonical = parseUrl(`http://${host}`)?.hostname;
  if (canonical === undefined) return undefined;
  if (canonical.startsWith("[")) return classifyAddress(canonical.slice(1, -1));

  const name = canonical.replace(/\.$/, "");
  const labels = name.split(".");
  if (labels.includes("")) return undefined;
  if (/^[\d.]+$/.test(name)) return classifyAddress(name);
  if (LOOPBACK_NAME.test(name)) return "loopback";
  // Resolvers complete a single label with the local network's own domain.
  return labels.length === 1 || LOCAL_NAME.test(name) ? "private" : "public";
}
