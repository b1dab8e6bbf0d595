/** In UTF-8. Real search output is a few kilobytes. */
export const MAX_OUTPUT_BYTES = 2 * 1024 * 1024;

/** In code points. */
export const MAX_QUERY_LENGTH = 1000;

export const MAX_RESULTS = 10;

// In UTF-16 code units, after sanitizing.
export const MAX_TITLE_LENGTH = 300;
export const MAX_SNIPPET_LENGTH = 2000;
export const DEFAULT_PAGE_LENGTH = 50_000;
/** Room for the longest query, even if each of its characters takes two units. */
export const MAX_REPORTED_QUERY_LENGTH = 2 * MAX_QUERY_LENGTH;
