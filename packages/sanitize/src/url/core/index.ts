// All of `/url` but `checkUrl`. Nothing here may import the sanitizer: hooks load this on every tool call.
export { GuardedError } from "../../errors.js";
export { type AddressClass, classifyAddress, PRIVATE_RANGES } from "../address.js";
export { findBareUrls, findUrls, type WrittenUrl } from "../find-urls.js";
export { classifyHost } from "../host.js";
export { type HostPattern, hostOf, matchesHost, parseHostPattern, registeredDomain } from "../host-patterns.js";
export { parseUrl } from "../parse.js";
export { percentDecodings } from "../percent.js";
export { hasCredentials, parseWebUrl } from "../written-url.js";
