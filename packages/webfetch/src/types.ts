import type { Flags, Sanitizer, Verdict } from "@guarded/sanitize";

export interface PageOptions {
  /** Where the page came from, after any redirects. Relative links are resolved against it. */
  url?: string | undefined;
  /** What was asked for, before any redirects. `url` by default. */
  requestedUrl?: string | undefined;
  /** The transport's `Content-Type` header. Its charset decides how bytes are decoded. */
  contentType?: string | undefined;
  /** The most UTF-16 code units of text to return. 50,000 by default. */
  maxChars?: number | undefined;
  /** Where in the clean text to start: the `meta.next_offset` of an earlier result. */
  offset?: number | undefined;
  /** Keeps menus, sidebars and footers, not only the main content. */
  wholePage?: boolean | undefined;
  sanitizer?: Sanitizer | undefined;
}

export interface PageMeta {
  sanitized_at: string;
  /** The encoding that the bytes were read in, or `null` for a string. */
  encoding: string | null;
  /** The length of the whole clean text, of which `text` starts at `offset`. */
  total_chars: number;
  offset: number;
  /** The `offset` from which to read on, or `null` at the end. */
  next_offset: number | null;
  /** Characters left out because a reader cannot see them. */
  hidden_chars: number;
  /** Links and images that lost their destination, such as one on a private host. */
  dropped_links: number;
}

export interface SanitizedPage {
  requested_url: string | null;
  fetched_url: string | null;
  title: string;
  /** Markdown. */
  text: string;
  /** Of the title, the hidden text and the whole of the text, whichever part `offset` selects. */
  flags: Flags;
  verdict: Verdict;
  meta: PageMeta;
}
