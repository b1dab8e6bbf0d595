import type { Flags, Sanitizer } from "@guarded/sanitize";
import { checkUrl, MAX_URL_LENGTH } from "@guarded/sanitize/url";
import { MAX_LINK_CHARS, MAX_LINKS } from "../limits.js";

/** Stands in for the page's own origin, which the caller chose and which may be private. */
const PUBLIC_ORIGIN: string = "https://example.com";

function resolve(href: string, base: URL | undefined): URL | undefined {
  try {
    return new URL(href, base);
  } catch {
    return undefined;
  }
}

/** Makes the destinations of one page's links absolute, and checks them. */
export class Links {
  dropped: number = 0;
  /** What the sanitizer found in the destinations that were dropped. */
  readonly flags: Flags[] = [];
  private readonly known: Map<string, string | undefined> = new Map();
  private readonly page: URL | undefined;
  private readonly base: URL | undefined;
  private readonly sanitizer: Sanitizer;
  private charsLeft: number = MAX_LINK_CHARS;

  constructor(pageUrl: string | undefined, baseHref: string | undefined, sanitizer: Sanitizer) {
    this.page = pageUrl === undefined ? undefined : resolve(pageUrl, undefined);
    const base = baseHref && baseHref.length <= MAX_URL_LENGTH ? resolve(baseHref, this.page) : undefined;
    this.base = base?.protocol.startsWith("http") ? base : this.page;
    this.sanitizer = sanitizer;
  }

  /** Ready to stand between round brackets, or `undefined` if only the link's text should stay. */
  destination(written: string | undefined): string | undefined {
    const href = written?.trim();
    if (!href || href.startsWith("#")) return undefined;
    if (!this.known.has(href) && this.known.size < MAX_LINKS && this.charsLeft > 0)
      this.known.set(href, this.check(href));
    const url = this.charsLeft > 0 ? this.known.get(href) : undefined;
    if (url === undefined) this.dropped++;
    else this.charsLeft -= url.length;
    return url;
  }

  private check(href: string): string | undefined {
    const { sanitizer } = this;
    const url = resolve(href, this.base);
    if (!url) return undefined;
    const isOwn = url.protocol.startsWith("http") && url.href.startsWith(`${this.page?.origin}/`);
    const result = checkUrl(isOwn ? PUBLIC_ORIGIN + url.href.slice(url.origin.length) : url.href, { sanitizer });
    if (result.ok)
      return url.href.replace(/[()\\|`]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
    const refused = url.href.slice(0, MAX_URL_LENGTH);
    this.charsLeft -= refused.length;
    // Beside a saved page, every relative link is a `file:` link.
    if (result.reason === "hidden_message" || (result.reason === "scheme" && resolve(href, undefined))) {
      this.flags.push(sanitizer.sanitize(`[link](${refused})`).flags);
    }
    return undefined;
  }
}
