import { defaultSanitizer, type Sanitizer } from "../index.js";
import { hasHiddenMessage } from "./hidden-message.js";
import { classifyHost } from "./host.js";
import { parseUrl } from "./parse.js";

/** Applies before and after percent-encoding. Common servers refuse longer request lines. */
export const MAX_URL_LENGTH = 8192;

export type UrlRefusal = "too_long" | "malformed" | "scheme" | "credentials" | "private_host" | "hidden_message";

/** A refusal holds no part of the URL, so it is safe to show to an agent. */
export type UrlCheck = { ok: true; url: string } | { ok: false; reason: UrlRefusal };

export interface CheckUrlOptions {
  /** Judges whether the URL carries a message. */
  sanitizer?: Sanitizer;
}

/** Gives the canonical form of an absolute http or https URL on a public host, or the reason for refusing it. */
export function checkUrl(url: string, { sanitizer = defaultSanitizer }: CheckUrlOptions = {}): UrlCheck {
  if (typeof url !== "string") return refuse("malformed");
  if (url.length > MAX_URL_LENGTH) return refuse("too_long");
  const parsed = parseUrl(url);
  if (!parsed) return refuse("malformed");
  if (parsed.protocol !== "https:" && parsed.protocol !== "http:") return refuse("scheme");
  if (parsed.username || parsed.password) return refuse("credentials");
  if (parsed.href.length > MAX_URL_LENGTH) return refuse("too_long");

  const hostClass = classifyHost(parsed.hostname);
  if (hostClass === undefined) return refuse("malformed");
  if (hostClass !== "public") return refuse("private_host");
  if (hasHiddenMessage(url, parsed, sanitizer)) return refuse("hidden_message");
  return { ok: true, url: parsed.href };
}

function refuse(reason: UrlRefusal): UrlCheck {
  return { ok: false, reason };
}
