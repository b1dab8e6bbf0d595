export { MAX_OUTPUT_BYTES } from "./limits.js";
export { checkQuery } from "./query.js";
export { sanitizeSearch } from "./sanitize-search.js";
export type { AggregateFlags, SanitizedSearch, SanitizeSearchOptions, SearchResult } from "./types.js";
