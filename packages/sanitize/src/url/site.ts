import { classifyAddress } from "./address.js";
import { parseUrl } from "./parse.js";

const GROUNDING_ORIGIN: string = "https://vertexaisearch.cloud.google.com";
const GROUNDING_PATH: string = "/grounding-api-redirect/";

/**
 * Whether two URLs have the same host, a leading `www.` aside, or one host is a subdomain of the other. Sibling
 * subdomains are different sites: `a.github.io` and `b.github.io` have different owners, and spelling cannot tell.
 */
export function isSameSite(first: string, second: string): boolean {
  const [one, other] = [siteOf(first), siteOf(second)];
  if (!one || !other) return false;
  return one === other || isSubdomain(one, other) || isSubdomain(other, one);
}

/** Whether this is a Gemini result link, whose purpose is to redirect to another site. */
export function isGroundingRedirector(url: string): boolean {
  const parsed = parseUrl(url);
  return parsed?.origin === GROUNDING_ORIGIN && parsed.pathname.startsWith(GROUNDING_PATH);
}

function siteOf(url: string): string | undefined {
  return parseUrl(url)?.hostname.replace(/^www\.|\.$/g, "");
}

function isSubdomain(host: string, parent: string): boolean {
  return host.endsWith(`.${parent}`) && parent.includes(".") && classifyAddress(parent) === undefined;
}
