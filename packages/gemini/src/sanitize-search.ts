import { decideVerdict, defaultSanitizer, mergeFlags, type Sanitizer } from "@guarded/sanitize";
import { checkUrl } from "@guarded/sanitize/url";
import { readSearch } from "./formats/read-search.js";
import { MAX_REPORTED_QUERY_LENGTH, MAX_RESULTS, MAX_SNIPPET_LENGTH, MAX_TITLE_LENGTH } from "./limits.js";
import { checkQuery, isSameQuery } from "./query.js";
import { redactField } from "./redact.js";
import type { AggregateFlags, SanitizedSearch, SanitizeSearchOptions, SearchResult, UnsafeResult } from "./types.js";

/**
 * Sanitizes the output of `gemini -o json` or `gemini -o stream-json`, or a grounded Gemini API response.
 * Throws a `GuardedError` unless the output shows a search that ran and succeeded.
 */
export function sanitizeSearch(output: string | object, options: SanitizeSearchOptions): SanitizedSearch {
  checkQuery(options?.query);
  const { query, redact = false, sanitizer = defaultSanitizer } = options;
  const unsafe = readSearch(output);

  const otherQuery = unsafe.reworded ? undefined : unsafe.queries.find((reported) => !isSameQuery(query, reported));
  const reported = sanitizer.sanitize(otherQuery ?? unsafe.queries[0] ?? "", { maxChars: MAX_REPORTED_QUERY_LENGTH });

  const withSafeUrls = unsafe.results.flatMap((result) => {
    const check = checkUrl(result.url, { sanitizer });
    return check.ok ? [{ ...result, url: check.url }] : [];
  });
  const results = withSafeUrls.slice(0, MAX_RESULTS).map((result) => sanitizeResult(result, sanitizer));

  const flags: AggregateFlags = {
    ...mergeFlags([reported.flags, ...results.flatMap((result) => [result.title_flags, result.snippet_flags])]),
    filtered_unsafe_urls: unsafe.results.length - withSafeUrls.length,
    dropped_results: withSafeUrls.length - results.length,
    query_mismatch: otherQuery !== undefined,
  };
  const verdict = decideVerdict(flags);
  const withhold = redact && verdict === "confirm";
  return {
    query,
    reported_query: withhold ? redactField(reported.text, reported.flags) : reported.text,
    results: withhold ? results.map(redactResult) : results,
    aggregate_flags: flags,
    verdict,
    meta: { sanitized_at: new Date().toISOString(), result_count: results.length },
  };
}

function sanitizeResult(unsafe: UnsafeResult, sanitizer: Sanitizer): SearchResult {
  const title = sanitizer.sanitize(unsafe.title, { maxChars: MAX_TITLE_LENGTH });
  const snippet = sanitizer.sanitize(unsafe.readSnippet(), { maxChars: MAX_SNIPPET_LENGTH });
  return {
    url: unsafe.url,
    title: title.text,
    snippet: snippet.text,
    title_flags: title.flags,
    snippet_flags: snippet.flags,
  };
}

function redactResult(result: SearchResult): SearchResult {
  return {
    ...result,
    title: redactField(result.title, result.title_flags),
    snippet: redactField(result.snippet, result.snippet_flags),
  };
}
