import { GuardedError } from "@guarded/sanitize";
import { fetch, type Response } from "undici";
import { openDispatcher } from "./connection.js";
import { formatOf } from "./formats.js";
import type { Route } from "./route.js";
import type { Settings } from "./settings.js";
import type { Format } from "./types.js";

export interface Download {
  status: number;
  contentType: string;
  /** Unknown if the server named no type. */
  format: Format | undefined;
  bytes: Uint8Array;
}

const REDIRECTS: ReadonlySet<number> = new Set([301, 302, 303, 307, 308]);
/** One layer only: inside a second, a bomb could keep the decoder busy without ever reaching the size limit. */
const KNOWN_CODING: RegExp = /^(?:|identity|(?:x-)?gzip|deflate|br)$/i;
const HEADERS: Readonly<Record<string, string>> = {
  accept: "text/html, application/xhtml+xml, text/markdown;q=0.9, text/plain;q=0.8, application/json;q=0.8, */*;q=0.1",
  "accept-encoding": "gzip, deflate, br",
  "user-agent": "Mozilla/5.0 (compatible; Guarded)",
};

/** Follows `route` to its end and reads the body. */
export async function download(route: Route, settings: Settings, signal: AbortSignal): Promise<Download> {
  for (;;) {
    const dispatcher = await openDispatcher(route.url, settings, signal);
    try {
      const response = await fetch(route.url, {
        dispatcher,
        signal,
        headers: HEADERS,
        redirect: "manual",
        credentials: "omit",
      });
      const location = REDIRECTS.has(response.status) ? response.headers.get("location") : null;
      if (location === null) return await readResponse(response, settings.maxBytes);
      // Headers are read as Latin-1, and browsers take this one for UTF-8.
      route.follow(Buffer.from(location, "latin1").toString());
    } finally {
      await dispatcher.destroy();
    }
  }
}

async function readResponse({ ok, status, headers, body }: Response, maxBytes: number): Promise<Download> {
  if (!ok) throw new GuardedError("http_error", `The server answered with status ${status}.`);
  const contentType = headers.get("content-type") ?? "";
  const format = formatOf(contentType);
  if (!KNOWN_CODING.test(headers.get("content-encoding") ?? "")) {
    throw new GuardedError("unsupported_encoding", "The body is compressed more than once, or in an unknown way.");
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > maxBytes) {
      throw new GuardedError(
        "response_too_large",
        `The body is too large: the limit is ${maxBytes} bytes, decompressed.`,
      );
    }
    chunks.push(chunk);
  }
  return { status, contentType, format, bytes: Buffer.concat(chunks) };
}
