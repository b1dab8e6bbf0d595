export { fetchPage } from "./fetch-page.js";
export { checkFetchOptions } from "./settings.js";
export type { FetchedPage, FetchOptions, Resolver } from "./types.js";
