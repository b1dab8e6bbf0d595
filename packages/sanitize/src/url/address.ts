import ipaddr from "ipaddr.js";

/** Only `public` is safe to reach for untrusted content. Most cloud metadata services are `link_local`. */
export type AddressClass = "public" | "loopback" | "private" | "link_local" | "reserved";

/** By ipaddr.js's range names. A range that is not listed, such as one that a later version adds, is `reserved`. */
const CLASS_OF_RANGE: Readonly<Record<string, AddressClass>> = {
  unicast: "public",
  loopback: "loopback",
  private: "private",
  carrierGradeNat: "private",
  uniqueLocal: "private",
  deprecatedSiteLocal: "private",
  linkLocal: "link_local",
};

/** The `private` class in CIDR notation, for programs that filter addresses themselves. */
export const PRIVATE_RANGES: readonly string[] = [
  "10.0.0.0/8",
  "172.16.0.0/12",
  "192.168.0.0/16",
  "100.64.0.0/10",
  "fc00::/7",
  "fec0::/10",
];

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR("2000::/3");
const NAT64 = ipaddr.IPv6.parseCIDR("64:ff9b::/96");
/** Azure serves machine configuration here, inside a public range. */
const AZURE_PLATFORM_ADDRESS = "168.63.129.16";

/** Classifies an IPv4 or IPv6 address, written without brackets. Anything else gives `undefined`. */
export function classifyAddress(address: string): AddressClass | undefined {
  if (!ipaddr.isValid(address)) return undefined;
  const parsed = ipaddr.parse(address);
  return parsed instanceof ipaddr.IPv6 ? classifyIpv6(parsed) : classifyIpv4(parsed);
}

function classifyIpv4(address: ipaddr.IPv4): AddressClass {
  if (address.toString() === AZURE_PLATFORM_ADDRESS) return "reserved";
  return CLASS_OF_RANGE[address.range()] ?? "reserved";
}

function classifyIpv6(address: ipaddr.IPv6): AddressClass {
  // Both forms reach the IPv4 address in their last four bytes. IPv6-only networks resolve public names to NAT64.
  if (address.isIPv4MappedAddress() || address.match(NAT64)) {
    return classifyIpv4(new ipaddr.IPv4(address.toByteArray().slice(-4)));
  }
  const range = address.range();
  // ipaddr.js calls everything unlisted "unicast", including ::7f00:1, an old spelling of 127.0.0.1.
  if (range === "unicast" && !address.match(GLOBAL_UNICAST)) return "reserved";
  return CLASS_OF_RANGE[range] ?? "reserved";
}
