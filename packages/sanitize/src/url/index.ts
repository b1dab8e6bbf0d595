export { type AddressClass, classifyAddress } from "./address.js";
export { type CheckUrlOptions, checkUrl, MAX_URL_LENGTH, type UrlCheck, type UrlRefusal } from "./check-url.js";
export { classifyHost } from "./host.js";
export { isGroundingRedirector, isSameSite } from "./site.js";
