import {
  findBareUrls,
  findUrls,
  GuardedError,
  hasCredentials,
  parseUrl,
  parseWebUrl,
} from "@guarded/sanitize/url/core";
import { MAX_OUTBOUND_LENGTH } from "./limits.js";
import { type OutboundOptions, refuseUnknownOptions, validSecrets } from "./outbound/check-outbound.js";
import { compileHosts, isLoopback, isNamed, refuseHost } from "./outbound/hosts.js";
import { createSecretFinder } from "./outbound/secrets.js";
import type { Provenance } from "./provenance/provenance.js";

export interface ReplyOptions extends OutboundOptions {
  /** With it, a link that was found as it stands is kept, and one that was changed is removed. */
  provenance?: Provenance;
}

export interface FilteredReply {
  text: string;
  removed_images: number;
  removed_links: number;
}

/** An image is loaded without a click. */
type Kind = "image" | "link";
type Judge = (destination: string, kind: Kind) => boolean;

// Renderers disagree on where code and HTML end, so every place that any could read as a destination is judged.
const PLAIN_LINK = /(!?)\[([^[\]]{0,1000})\]\(((?:[^\s()<>]|\([^\s()<>]{0,200}\)){1,4096})(?: "[^"\n]{0,200}")?\)/g;
const ANY_DESTINATION = /(\][(:][\s>]*)(?=(<[^<>\n]*>|(?:(?!\][(:])[^\s])+))/g;
const ATTRIBUTE =
  /(<a )?\b(src|srcset|srcdoc|href|poster|background|data|action|formaction|ping|style|content)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/gi;
const STYLE_SHEET = /<style\b/gi;
const CSS_ADDRESS = /url\(|@import|image-set|\\/i;
/** An image whose destination cannot be told at a glance: by reference, or with markup in its text. */
const IRREGULAR_IMAGE = /!\[(?![^[\]`<\\]{0,1000}\]\()/;
const ENTITY = /&(?!amp;)(?:#|\w+;)/;
/** Stands for an address in CSS, and is refused as any entity is. */
const UNREADABLE = "&#";
/** A long run with digits or mixed case, which no word is. */
const OPAQUE = /(?=[A-Za-z\d]{0,15}(?:\d|[a-z][A-Z]))[A-Za-z\d]{16}|@|%40|%20/;
const MAX_PASSES = 8;

/** Removes from an agent's Markdown the images and links that would carry data to a host that is not listed. */
export function filterReply(markdown: string, options: ReplyOptions = {}): FilteredReply {
  if (typeof markdown !== "string" || markdown.length > MAX_OUTBOUND_LENGTH) {
    throw new GuardedError("invalid_input", `The reply must be a string of at most ${MAX_OUTBOUND_LENGTH} characters.`);
  }
  const leaks = createJudge(options);
  const removed = { image: 0, link: 0 };
  const removes: Judge = (destination, kind) => leaks(destination, kind) && ++removed[kind] > 0;
  let text = markdown;
  // A removal can join what stood around it into a new link.
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const before = text;
    text = filterBareUrls(filterHtml(filterMarkdown(text, removes), removes), removes);
    if (text === before) return { text, removed_images: removed.image, removed_links: removed.link };
  }
  throw new GuardedError("unsafe_reply", "The reply forms new links each time that others are removed.");
}

function filterMarkdown(markdown: string, removes: Judge): string {
  const unescaped = (destination: string): string =>
    destination.replace(/^<|>$/g, "").replace(/\\([!-/:-@[-`{-~])/g, "$1");
  const text = markdown.replace(PLAIN_LINK, (whole, bang: string, label: string, destination: string) => {
    const kind = bang ? "image" : "link";
    return removes(unescaped(destination), kind) ? `${label} (${kind} removed)`.trimStart() : whole;
  });

  const images = new Set([...text.matchAll(/!\[[^[\]]{0,1000}(?=\])/g)].map((match) => match.index + match[0].length));
  const anyMayBeImage = IRREGULAR_IMAGE.test(text);
  let result = "";
  let copied = 0;
  for (const { 1: opening = "", 2: written = "", index } of text.matchAll(ANY_DESTINATION)) {
    if (index < copied) continue;
    const destination = opening[1] === "(" && !written.startsWith("<") ? withoutClosing(written) : written;
    if (!removes(unescaped(destination), anyMayBeImage || images.has(index) ? "image" : "link")) continue;
    result += `${text.slice(copied, index + opening.length)}#removed`;
    copied = index + opening.length + destination.length;
  }
  return result + text.slice(copied);
}

/** Up to the parenthesis that closes the link. */
function withoutClosing(written: string): string {
  let depth = 0;
  for (const { 0: token, index } of written.matchAll(/\\.|[()]/g)) {
    if (token === "(") depth++;
    else if (token === ")" && depth-- === 0) return written.slice(0, index);
  }
  return written;
}

function filterHtml(text: string, removes: Judge): string {
  const start = text.search(/<[a-z]/i);
  if (start < 0) return text;
  const filter = (html: string): string =>
    html.replace(
      ATTRIBUTE,
      (whole, anchor: string | undefined, name: string, double?: string, single?: string, bare?: string) => {
        const value = double ?? single ?? bare ?? "";
        const kind = anchor && name.toLowerCase() === "href" ? "link" : "image";
        // CSS has escapes of its own, and an attribute may list several addresses or hide another attribute.
        const parts =
          /^style$/i.test(name) && value.includes("\\")
            ? [UNREADABLE]
            : new Set([value, ...value.split(/[\s,;()'"]+|(?:src|href|url)=/i)]);
        return [...parts].some((part) => removes(part, kind)) ? `${anchor ?? ""}data-removed` : whole;
      },
    );
  const html = filter(text.slice(start));
  const mayLoad = CSS_ADDRESS.test(html);
  return (
    text.slice(0, start) +
    html.replace(STYLE_SHEET, (tag) => (mayLoad && removes(UNREADABLE, "image") ? `&lt;${tag.slice(1)}` : tag))
  );
}

function filterBareUrls(text: string, removes: Judge): string {
  // Markup can end one URL and start another with no space between. Blanking keeps each position.
  const split = text.replace(/.(?=https?:\/\/)|[^:/](?=\/\/)|[^\w/](?=www\.)/gi, " ");
  // Renderers also link www.example.com, example.com/?a=1 and //example.com.
  const bare = findBareUrls(split.replace(/(?<![:/])\/\/+/g, (slashes) => " ".repeat(slashes.length))).filter((link) =>
    /^www\.|^[^/?#]*[a-z][:\d]*(?:[?#]|\/.*[?#=])/i.test(link.text),
  );
  let result = "";
  let copied = 0;
  for (const { text: written, start } of [...findUrls(text), ...findUrls(split), ...bare].sort(
    (a, b) => a.start - b.start,
  )) {
    if (start < copied) continue;
    const url = parseWebUrl(written);
    if (!url || !removes(url.href, "link")) continue;
    result += `${text.slice(copied, start)}(link removed)`;
    copied = start + written.length;
  }
  return result + text.slice(copied);
}

function createJudge({ secrets = [], allowHosts = [], denyHosts, provenance, ...unknown }: ReplyOptions): Judge {
  refuseUnknownOptions(unknown);
  const hosts = compileHosts({ allowHosts, denyHosts });
  const findSecrets = createSecretFinder(validSecrets(secrets));
  return (destination, kind) => {
    // An entity can spell any part of an address.
    if (ENTITY.test(destination)) return true;
    const written = destination
      .replace(/[\t\n\r]/g, "")
      .replace(/^[\0- ]+/, "")
      .replaceAll("&amp;", "&");
    const url = parseUrl(/^[/\\]{2}/.test(written) ? `https:${written}` : written);
    if (!url) return /^(?:https?:|[/\\]{2})./i.test(written);
    if (url.hostname === "")
      return url.protocol === "mailto:"
        ? url.search !== ""
        : /^(?:javascript:|vbscript:|data:(?!image\/(?!svg)))/.test(url.href);
    const refusal = refuseHost(url, hosts);
    if (refusal === "host_denied" || hasCredentials(written, url) || findSecrets(written).length > 0) return true;
    if (refusal === undefined || isNamed(url, hosts) || provenance?.hasLink(url)) return false;
    if (kind === "image") return true;
    if (isLoopback(url)) return false;
    const origin = provenance?.originOf(url);
    if (origin === "untrusted" || origin === "forgotten") return true;
    return url.search !== "" || url.hash.includes("=") || OPAQUE.test(url.hostname + url.pathname + url.hash);
  };
}
