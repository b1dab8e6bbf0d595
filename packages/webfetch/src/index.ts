export { DEFAULT_MAX_CHARS, MAX_PAGE_SIZE } from "./limits.js";
export { sanitizePage } from "./sanitize-page.js";
export type * from "./types.js";
