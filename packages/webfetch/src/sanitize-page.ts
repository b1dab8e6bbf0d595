import { defaultSanitizer, emptyFlags, type Flags, GuardedError, type Sanitizer } from "@guarded/sanitize";
import { selectMainContent } from "./content/main-content.js";
import { decodeHtml } from "./decode.js";
import { type Page, parsePage } from "./html/parse.js";
import { attribute, collapseSpace, type Element, hasAttribute, textOf, words } from "./html/tree.js";
import { MAX_PAGE_SIZE } from "./limits.js";
import { Links } from "./markdown/links.js";
import { render } from "./markdown/render.js";
import { checkPageOptions, toPageResult } from "./page-result.js";
import type { PageOptions, SanitizedPage } from "./types.js";
import { removeHidden } from "./visibility/remove-hidden.js";

/** Attributes that hold words which the page does not show. */
const UNSHOWN_ATTRIBUTES: ReadonlySet<string> = words("content value title aria-label aria-description placeholder");

function readSource(
  html: string | Uint8Array | ArrayBuffer,
  contentType: string | undefined,
): { text: string; encoding: string | null } {
  const source = html instanceof ArrayBuffer ? new Uint8Array(html) : html;
  if (typeof source !== "string" && !ArrayBuffer.isView(source)) {
    throw new GuardedError("invalid_input", "The page must be a string or bytes.");
  }
  if (source.length > MAX_PAGE_SIZE) {
    throw new GuardedError("input_too_large", `The page is too large: the limit is ${MAX_PAGE_SIZE / 2 ** 20} MB.`);
  }
  return typeof source === "string"
    ? { text: source.replace(/^\uFEFF/, ""), encoding: null }
    : decodeHtml(source, contentType);
}

function unshownAttributes({ elements }: Page): string[] {
  const values = new Set<string>();
  for (const { attributes } of elements) {
    for (const { name, value } of attributes) if (UNSHOWN_ATTRIBUTES.has(name)) values.add(value);
  }
  return [...values];
}

/** Only an injection counts: commented-out markup is full of script links, and icon fonts of odd characters. */
function flagHidden(passages: readonly string[], sanitizer: Sanitizer): Flags {
  const { flags } = sanitizer.sanitize(passages.join("\n\n"), { maxChars: Number.POSITIVE_INFINITY });
  const { unsafe_url: _, ...patterns } = flags.suspicious_patterns;
  return { ...emptyFlags(), suspicious_patterns: patterns };
}

/** Turns HTML into the sanitized Markdown of what a reader would see. */
export function sanitizePage(html: string | Uint8Array | ArrayBuffer, options: PageOptions = {}): SanitizedPage {
  checkPageOptions(options);
  const { url, sanitizer = defaultSanitizer } = options;
  const { text, encoding } = readSource(html, options.contentType);
  const page = parsePage(text);
  const find = (test: (element: Element) => boolean): Element | undefined => page.elements.find(test);
  const title = collapseSpace(textOf(find(({ tag, isSvg }) => tag === "title" && !isSvg) ?? "")).trim();
  const base = find((element) => element.tag === "base" && hasAttribute(element, "href"));
  const links = new Links(url, base && attribute(base, "href"), sanitizer);

  const hidden = [removeHidden(page), ...page.inert];
  const selection = options.wholePage
    ? { roots: [page.root], skipped: new Set<Element>() }
    : selectMainContent(page.root);
  const markdown = render(selection, links).finish(sanitizer);
  return toPageResult(
    {
      text: markdown,
      title,
      encoding,
      flags: [flagHidden([...hidden, ...unshownAttributes(page)], sanitizer), ...links.flags],
      hiddenChars: hidden.reduce((count, passage) => count + collapseSpace(passage).trim().length, 0),
      droppedLinks: links.dropped,
    },
    options,
  );
}
