import { decideVerdict, defaultSanitizer, GuardedError, mergeFlags, type Sanitizer } from "@guarded/sanitize";
import { checkUrl, isGroundingRedirector, isSameSite, type UrlRefusal } from "@guarded/sanitize/url";
import { readFetch } from "./formats/read-fetch.js";
import { DEFAULT_PAGE_LENGTH, MAX_TITLE_LENGTH } from "./limits.js";
import { redactPage } from "./redact.js";
import type { SanitizedFetch, SanitizeFetchOptions } from "./types.js";

const REFUSALS: Readonly<Record<UrlRefusal, [code: string, fault: string]>> = {
  malformed: ["invalid_url", "is not a complete URL, such as https://example.com/"],
  too_long: ["invalid_url", "is too long"],
  scheme: ["invalid_url", "is neither http nor https"],
  credentials: ["invalid_url", "holds a user name or password"],
  private_host: ["private_address", "names a private or local host"],
  hidden_message: ["invalid_url", "carries a hidden message"],
};

/**
 * Sanitizes the output of a Gemini fetch: `gemini -o json`, `gemini -o stream-json`, or an API response with URL
 * context. Throws a `GuardedError` unless the output shows that the page was retrieved from the requested site.
 */
export function sanitizeFetch(output: string | object, options: SanitizeFetchOptions): SanitizedFetch {
  const requested = checkFetchOptions(options);
  const { maxChars = DEFAULT_PAGE_LENGTH, redact = false, sanitizer = defaultSanitizer } = options;
  const unsafe = readFetch(output);
  const fetched = findOrigin(requested, unsafe.urls, sanitizer);

  const title = sanitizer.sanitize(unsafe.title, { maxChars: MAX_TITLE_LENGTH });
  const body = sanitizer.sanitize(unsafe.text, { maxChars });
  const flags = mergeFlags([title.flags, body.flags]);
  flags.truncated ||= unsafe.truncated;
  const page = {
    requested_url: requested,
    fetched_url: fetched,
    title: title.text,
    text: body.text,
    flags,
    verdict: decideVerdict(flags),
    meta: { sanitized_at: new Date().toISOString() },
  };
  return redact ? redactPage(page) : page;
}

/** Gives the canonical URL, or throws if Gemini should not be asked for it. */
export function checkFetchOptions(options: SanitizeFetchOptions): string {
  const check = checkUrl(options?.url, options);
  if (!check.ok) {
    const [code, fault] = REFUSALS[check.reason];
    throw new GuardedError(code, `The URL ${fault}.`);
  }
  const { maxChars = DEFAULT_PAGE_LENGTH } = options;
  if (maxChars >= 1 && Math.floor(maxChars) === maxChars) return check.url;
  throw new GuardedError("invalid_option", "maxChars must be a whole number, one or more.");
}

/** The address that the page came from. The text may draw on any of `unsafeUrls`, so each has to be on the site. */
function findOrigin(requested: string, unsafeUrls: readonly string[], sanitizer: Sanitizer): string {
  const urls = [...new Set(unsafeUrls)].map((url) => {
    const check = checkUrl(url, { sanitizer });
    if (check.ok) return check.url;
    throw wrongOrigin(`an address that ${REFUSALS[check.reason][1]}`);
  });
  // A result link exists to lead elsewhere, so the site is the one that it led to.
  const isResultLink = isGroundingRedirector(requested);
  const pages = isResultLink ? urls.filter((url) => url !== requested) : urls;
  const [fetched = requested] = pages;
  const site = isResultLink ? fetched : requested;
  if (pages.some((url) => !isSameSite(site, url))) throw wrongOrigin("another site");
  if (site.startsWith("https:") && pages.some((url) => url.startsWith("http:"))) {
    throw wrongOrigin("http, though https was requested");
  }
  return fetched;
}

function wrongOrigin(origin: string): GuardedError {
  return new GuardedError("url_mismatch", `The page came from ${origin}, so it is withheld.`);
}
