export { type CheckUrlOptions, checkUrl, MAX_URL_LENGTH, type UrlCheck, type UrlRefusal } from "./check-url.js";
export * from "./core/index.js";
export { isGroundingRedirector, isSameSite } from "./site.js";
