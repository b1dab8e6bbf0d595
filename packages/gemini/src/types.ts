import type { Flags, Sanitizer, Verdict } from "@guarded/sanitize";

export interface SanitizeSearchOptions {
  /** What the caller asked Gemini to search for. */
  query: string;
  /** Under a `confirm` verdict, withholds each field that has a pattern or had invisible characters. */
  redact?: boolean;
  sanitizer?: Sanitizer;
}

export interface SearchResult {
  url: string;
  title: string;
  snippet: string;
  title_flags: Flags;
  snippet_flags: Flags;
}

export interface AggregateFlags extends Flags {
  filtered_unsafe_urls: number;
  dropped_results: number;
  query_mismatch: boolean;
}

export interface SanitizedSearch {
  /** Always the caller's. */
  query: string;
  /** Gemini's, sanitized. */
  reported_query: string;
  results: SearchResult[];
  aggregate_flags: AggregateFlags;
  verdict: Verdict;
  meta: { sanitized_at: string; result_count: number };
}

export interface SanitizeFetchOptions {
  /** What the caller asked Gemini to fetch. */
  url: string;
  /** The most UTF-16 code units of text to return. 50,000 by default. */
  maxChars?: number;
  /** Under a `confirm` verdict, withholds the title and the text. */
  redact?: boolean;
  sanitizer?: Sanitizer;
}

export interface SanitizedFetch {
  requested_url: string;
  fetched_url: string;
  title: string;
  /** A model's rendering of the page. */
  text: string;
  flags: Flags;
  verdict: Verdict;
  meta: { sanitized_at: string };
}

/** A fetch as one of Gemini's formats tells it. Every string in it is still untrusted. */
export interface UnsafeFetch {
  /** Every address that the text may have come from. */
  urls: string[];
  title: string;
  text: string;
  /** The model ran out of tokens before the page's end. */
  truncated: boolean;
}

/** A search as one of Gemini's formats tells it. Every string in it is still untrusted. */
export interface UnsafeSearch {
  queries: string[];
  /** The queries are Google's own rewordings, so they say nothing about what was asked for. */
  reworded: boolean;
  results: UnsafeResult[];
}

export interface UnsafeResult {
  url: string;
  title: string;
  /** Called only for results that are kept: many sources can cite one long passage. */
  readSnippet(): string;
}
