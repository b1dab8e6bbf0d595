import type { Tool } from "../tools.js";
import type { SanitizedFetch, SanitizedSearch, SanitizeFetchOptions, SanitizeSearchOptions } from "../types.js";

export type Backend = "cli" | "api";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface QuarantineOptions {
  /** By default `cli`, or `api` when there is a `GEMINI_API_KEY` and no `gemini` on `PATH`. */
  backend?: Backend;
  /** The model that searches or reads the page. */
  model?: string;
  /** Refuses to run outside gVisor. */
  requireSandbox?: boolean;
  /** For the whole call, checks included. One minute by default. */
  timeoutMs?: number;
  signal?: AbortSignal;
  /** Where to find `PATH`, `HOME` and the credentials. `process.env` by default. */
  env?: Environment;
}

export interface QuarantineMeta {
  backend: Backend;
  /** Whether the run was inside gVisor. */
  sandbox: boolean;
  /** Why it was not. */
  sandbox_reason?: string;
}

export type SearchOptions = QuarantineOptions & Omit<SanitizeSearchOptions, "query">;
export type FetchOptions = QuarantineOptions & Omit<SanitizeFetchOptions, "url">;
export type QuarantinedSearch = SanitizedSearch & { meta: QuarantineMeta };
export type QuarantinedFetch = SanitizedFetch & { meta: QuarantineMeta };

/** One search or fetch, as a backend receives it. */
export interface Job {
  tool: Tool;
  /** The query or URL, already checked. */
  argument: string;
  model: string | undefined;
  requireSandbox: boolean;
  env: Environment;
  signal: AbortSignal;
}

export interface Outcome {
  /** The `generateContent` response of the search or fetch itself, still untrusted. */
  response: string | object;
  /** Why there was no sandbox, or `undefined` if there was one. */
  unsandboxed: string | undefined;
}
