export { MAX_OUTPUT_BYTES } from "./limits.js";
export { checkQuery } from "./query.js";
export { redactPage } from "./redact.js";
export { sanitizeFetch } from "./sanitize-fetch.js";
export { sanitizeSearch } from "./sanitize-search.js";
export type {
  AggregateFlags,
  SanitizedFetch,
  SanitizedSearch,
  SanitizeFetchOptions,
  SanitizeSearchOptions,
  SearchResult,
} from "./types.js";
