import type { Flags } from "@guarded/sanitize";
import type { PageMeta, PageOptions, SanitizedPage } from "../types.js";

/** Gives every IP address of a host name. */
export type Resolver = (hostname: string) => Promise<readonly string[]>;

export interface FetchOptions extends Omit<PageOptions, "url" | "requestedUrl" | "contentType"> {
  /** Hosts that may be reached although they are not public: `wiki.corp`, `localhost:3000`, `[::1]`. */
  allowHosts?: readonly string[] | undefined;
  /** For all the network's work, redirects and the body included. 30 seconds by default. */
  timeoutMs?: number | undefined;
  /** 10 by default. */
  maxRedirects?: number | undefined;
  /** The most of a body to read, after decompression. 10 MB by default. */
  maxBytes?: number | undefined;
  /** The body's encoding, for a server that declares none or the wrong one. */
  encoding?: string | undefined;
  signal?: AbortSignal | undefined;
  /** Stands in for the system's resolver. Its answers are checked all the same. */
  resolver?: Resolver | undefined;
}

export interface FetchedPage extends SanitizedPage {
  requested_url: string;
  fetched_url: string;
  flags: Flags & { cross_site_redirect: boolean };
  meta: PageMeta & { status: number; format: Format; redirects: number };
}

export type Format = "html" | "markdown" | "text" | "json";
