import { GuardedError } from "@guarded/sanitize";
import { checkUrl, isGroundingRedirector, isSameSite, type UrlRefusal } from "@guarded/sanitize/url";
import type { Settings } from "./settings.js";

const FAULTS: Readonly<Record<Exclude<UrlRefusal, "private_host">, string>> = {
  too_long: "is too long",
  malformed: "is not a whole address such as https://example.com/page",
  scheme: "does not start with http:// or https://",
  credentials: "holds a user name or password",
  hidden_message: "carries a message for its reader",
};

/** Stands in for a host that the caller allows, so that the rest of its URL is still judged. */
const PUBLIC_HOST: string = "example.com";

export function privateAddress(): GuardedError {
  return new GuardedError(
    "private_address",
    "The URL leads to a private, loopback, link-local or reserved address, and that host has not been allowed.",
  );
}

/** The way from the requested URL through its redirects. `url` has always been checked. */
export class Route {
  url: URL;
  redirects: number = 0;
  hasLeftSite: boolean = false;
  /** Each hop is compared with this, not with the last one: small steps can lead anywhere. */
  private site: string;

  constructor(
    requested: string,
    private readonly settings: Settings,
  ) {
    const fault = this.faultIn(requested);
    // The caller wrote this URL, so it can tell them nothing new. An article's slug may well quote an injection.
    if (fault && fault !== "hidden_message") throw new GuardedError("invalid_url", `The URL ${FAULTS[fault]}.`);
    this.url = new URL(requested);
    this.site = this.url.href;
  }

  follow(location: string): void {
    const { url: from, settings } = this;
    if (++this.redirects > settings.maxRedirects) {
      throw new GuardedError("too_many_redirects", `The page redirects more than ${settings.maxRedirects} times.`);
    }
    const target = URL.parse(location, from.href);
    if (target === null) throw unsafeRedirect(FAULTS.malformed);
    const fault = this.faultIn(target.href);
    if (fault) throw unsafeRedirect(FAULTS[fault]);
    if (from.protocol === "https:" && target.protocol !== "https:") throw unsafeRedirect("goes from https to http");

    if (this.redirects === 1 && isGroundingRedirector(from.href)) this.site = target.href;
    this.hasLeftSite ||= !isSameSite(this.site, target.href);
    this.url = target;
  }

  private faultIn(url: string): keyof typeof FAULTS | undefined {
    const check = checkUrl(url, { sanitizer: this.settings.sanitizer });
    if (check.ok) return undefined;
    if (check.reason !== "private_host") return check.reason;
    const parsed = new URL(url);
    if (!this.settings.isAllowed(parsed)) throw privateAddress();
    parsed.hostname = PUBLIC_HOST;
    return this.faultIn(parsed.href);
  }
}

function unsafeRedirect(fault: string): GuardedError {
  return new GuardedError("unsafe_redirect", `The page redirects to a URL that ${fault}.`);
}
