import { checkQuery } from "../query.js";
import { checkFetchOptions, sanitizeFetch } from "../sanitize-fetch.js";
import { sanitizeSearch } from "../sanitize-search.js";
import { FETCH, SEARCH } from "../tools.js";
import { runQuarantined } from "./run.js";
import type { FetchOptions, QuarantinedFetch, QuarantinedSearch, SearchOptions } from "./types.js";

export type {
  Backend,
  FetchOptions,
  QuarantinedFetch,
  QuarantinedSearch,
  QuarantineMeta,
  QuarantineOptions,
  SearchOptions,
} from "./types.js";

/** Searches with a Gemini that can do nothing else, and gives only the sanitized results. */
export async function search(query: string, options: SearchOptions = {}): Promise<QuarantinedSearch> {
  checkQuery(query);
  const { response, meta } = await runQuarantined(SEARCH, query, options);
  const result = sanitizeSearch(response, { ...options, query });
  return { ...result, meta: { ...result.meta, ...meta } };
}

/** Reads one page with a Gemini that can do nothing else, and gives only the sanitized text. */
export async function fetchViaGemini(url: string, options: FetchOptions = {}): Promise<QuarantinedFetch> {
  const { response, meta } = await runQuarantined(FETCH, checkFetchOptions({ ...options, url }), options);
  const result = sanitizeFetch(response, { ...options, url });
  return { ...result, meta: { ...result.meta, ...meta } };
}
