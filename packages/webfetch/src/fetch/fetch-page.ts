import { setMaxListeners } from "node:events";
import { decideVerdict, GuardedError } from "@guarded/sanitize";
import type { Download } from "./download.js";
import { describeFailure } from "./failures.js";
import { readBody } from "./read-body.js";
import { Route } from "./route.js";
import { readSettings, type Settings } from "./settings.js";
import type { FetchedPage, FetchOptions } from "./types.js";

/** Fetches a public http or https URL, and returns the sanitized text that a reader would see. */
export async function fetchPage(url: string | URL, options: FetchOptions = {}): Promise<FetchedPage> {
  const settings = readSettings(options);
  const route = new Route(url instanceof URL ? url.href : url, settings);
  const requestedUrl = route.url.href;
  const response = await downloadInTime(route, settings, options.signal);
  const { page, format } = await readBody(response, { ...options, url: route.url.href, requestedUrl });

  const flags = { ...page.flags, cross_site_redirect: route.hasLeftSite };
  return {
    ...page,
    requested_url: requestedUrl,
    fetched_url: route.url.href,
    flags,
    verdict: decideVerdict(flags),
    meta: { ...page.meta, status: response.status, format, redirects: route.redirects },
  };
}

async function downloadInTime(route: Route, settings: Settings, cancel: AbortSignal | undefined): Promise<Download> {
  // The HTTP client is slow to load, and a refused URL does not need it.
  const { download } = await import("./download.js");
  const controller = new AbortController();
  const { signal } = controller;
  const timer = setTimeout(() => {
    controller.abort(new GuardedError("fetch_timeout", `The page did not arrive within ${settings.timeoutMs} ms.`));
  }, settings.timeoutMs);
  const onCancel = (): void => controller.abort(new GuardedError("fetch_cancelled", "The fetch was cancelled."));
  cancel?.addEventListener("abort", onCancel);
  if (cancel?.aborted) onCancel();
  // Every hop's sockets listen to it.
  setMaxListeners(Number.POSITIVE_INFINITY, signal);
  try {
    signal.throwIfAborted();
    return await download(route, settings, signal);
  } catch (error) {
    throw describeFailure(signal.aborted ? signal.reason : error);
  } finally {
    clearTimeout(timer);
    cancel?.removeEventListener("abort", onCancel);
  }
}
