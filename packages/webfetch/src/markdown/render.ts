import type { Selection } from "../content/main-content.js";
import { isHeading } from "../content/measure.js";
import {
  attribute,
  childElements,
  type Element,
  hasAttribute,
  isBlank,
  type Node,
  textOf,
  words,
} from "../html/tree.js";
import { Draft } from "./draft.js";
import type { Links } from "./links.js";
import { toGrid } from "./tables.js";

/** These follow each other line by line. Other blocks have an empty line between them. */
const TIGHT: ReadonlySet<string> = words("li dd option optgroup");
/** Their Markdown needs a line of its own, however they are styled. */
const STANDS_ALONE: ReadonlySet<string> = words("h1 h2 h3 h4 h5 h6 pre listing xmp plaintext table blockquote ul ol");
const SPACED: ReadonlySet<string> = words("button select textarea td th li div p");
const MAX_LOOK_AHEAD: number = 32;
/** The text of a link from a heading to itself. */
const ANCHOR_SIGN: RegExp = /^\s*[#¶§🔗\u200b]?\s*$/u;

/** One more backtick than the longest run in the code. */
function fenceFor(code: string, shortest: number): string {
  // Runs that only invisible characters separate are joined when those are removed.
  const runs = code.replace(/[\p{C}\p{DI}]/gu, "").match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), shortest));
}

/** Highlighters often make each line a block, with no line break in the text. */
function codeOf(pre: Element): string {
  const pieces: string[] = [];
  function visit(node: Node): void {
    if (typeof node === "string") {
      pieces.push(node);
      return;
    }
    node.children.forEach(visit);
    if (node.tag === "br" || (node.flow === "block" && !pieces.at(-1)?.endsWith("\n"))) pieces.push("\n");
  }
  visit(pre);
  return pieces.join("");
}

function languageOf(pre: Element): string {
  const classes = [pre, ...childElements(pre).slice(0, 1), ...(pre.parent ? [pre.parent] : [])].flatMap((element) =>
    element.classes.slice(0, 8),
  );
  return (
    classes.map((name) => /^(?:language|lang|highlight-source)-([a-z\d+#]{1,12})$/i.exec(name)?.[1]).find(Boolean) ?? ""
  );
}

/** Looks only at the start of the content, so that nested elements do not each search all of it. */
function holds(element: Element, test: (inner: Element) => boolean): boolean {
  const pending = [element];
  for (const { children } of pending) {
    for (const child of children) {
      if (typeof child === "string") continue;
      if (test(child)) return true;
      if (pending.push(child) > MAX_LOOK_AHEAD) return false;
    }
  }
  return false;
}

export function render({ roots, skipped }: Selection, links: Links): Draft {
  const draft = new Draft();
  /** The destination of a link around blocks, such as a card. Its heading carries it. */
  let cardHref: string | undefined;
  let isStruck = false;

  function during(flag: "isOneLine" | "isInCell" | "isInLink" | "isInCode", write: () => void): void {
    const before = draft[flag];
    draft[flag] = true;
    write();
    draft[flag] = before;
  }

  function children(element: Element): void {
    for (const child of element.children) {
      if (typeof child !== "string") {
        if (!skipped.has(child)) node(child);
      } else if (element.keepsLineBreaks && !draft.isInCode) {
        for (const [index, line] of child.split("\n").entries()) {
          if (index > 0) draft.lineBreak();
          draft.words(line);
        }
      } else {
        draft.words(child);
      }
    }
  }

  function linked(open: string, href: string | undefined, write: () => void): void {
    const close = (): string | undefined => {
      const url = links.destination(href);
      return url && `](${url})`;
    };
    if (!href || href.startsWith("#") || draft.isInCode) write();
    else draft.enclosed(open, close, () => during("isInLink", () => during("isOneLine", write)));
  }

  function link(element: Element): void {
    const href = attribute(element, "href");
    if (href?.startsWith("#") && element.size < 8 && ANCHOR_SIGN.test(textOf(element))) return;
    if (draft.isInLink) {
      children(element);
    } else if (!draft.isOneLine && holds(element, isHeading)) {
      cardHref = href;
      children(element);
      cardHref = undefined;
    } else {
      linked("[", href, () => children(element));
    }
  }

  function image(element: Element): void {
    const alt = attribute(element, "alt") ?? "";
    if (isBlank(alt) || draft.isInCode) return;
    // Pages that load pictures lazily put a placeholder in `src`.
    const source = attribute(element, "data-src") ?? attribute(element, "src");
    if (draft.isInLink || source?.startsWith("data:")) draft.words(` ${alt} `);
    else linked("![", source, () => draft.words(alt));
  }

  function heading(element: Element): void {
    const href = cardHref;
    cardHref = undefined;
    const write = (): void => during("isOneLine", () => linked("[", href, () => children(element)));
    draft.prefixed(`${"#".repeat(Number(element.tag[1]))} `, "", write);
  }

  function inlineCode(element: Element): void {
    if (draft.isInCode || holds(element, ({ tag }) => tag === "a" || tag === "pre")) {
      children(element);
      return;
    }
    const fence = fenceFor(textOf(element), 1);
    const padding = fence.length > 1 ? " " : "";
    draft.enclosed(
      fence + padding,
      () => padding + fence,
      () => during("isInCode", () => during("isOneLine", () => children(element))),
    );
  }

  function codeBlock(element: Element): void {
    if (draft.isOneLine) {
      inlineCode(element);
      return;
    }
    const code = codeOf(element).replace(/^\n+/, "").trimEnd();
    if (code === "") return;
    const fence = fenceFor(code, 3);
    draft.lines(`${fence}${languageOf(element)}\n${code}\n${fence}`);
  }

  function list(element: Element): void {
    let number = Number.parseInt(attribute(element, "start") ?? "1", 10) % 1e9 || 0;
    const step = hasAttribute(element, "reversed") ? -1 : 1;
    if (step < 0 && !hasAttribute(element, "start")) number = childElements(element).length;
    for (const child of element.children) {
      if (typeof child === "string") draft.words(child);
      else if (skipped.has(child)) continue;
      else if (child.tag !== "li") node(child);
      else {
        number = Number.parseInt(attribute(child, "value") ?? "", 10) % 1e9 || number;
        draft.item(element.tag === "ol" ? `${Math.max(0, number)}. ` : "- ", () => children(child));
        number += step;
      }
    }
  }

  function table(element: Element): void {
    const grid = draft.isOneLine ? undefined : toGrid(element, skipped);
    if (!grid) {
      children(element);
      return;
    }
    childElements(element)
      .filter(({ tag }) => tag === "caption")
      .forEach(node);
    for (const [index, row] of grid.entries()) {
      draft.breakLine(1);
      draft.verbatim("|");
      for (const cell of row) {
        draft.words(" ");
        if (cell) during("isInCell", () => during("isOneLine", () => children(cell)));
        draft.words(" ");
        draft.verbatim("|");
      }
      draft.breakLine(1);
      if (index === 0) draft.verbatim(`|${" --- |".repeat(row.length)}`);
    }
  }

  function struck(element: Element): void {
    if (isStruck || draft.isInCode || holds(element, ({ flow }) => flow === "block")) {
      children(element);
      return;
    }
    isStruck = true;
    draft.enclosed(
      "~~",
      () => "~~",
      () => children(element),
    );
    isStruck = false;
  }

  /** Without a sign, 10 to the power of 3 would read as 103. */
  function raised(element: Element): void {
    const isPower = element.size <= 4 && element.lastOrder === element.order && /^[-+−]?\d+$/.test(textOf(element));
    if (isPower && !draft.isInCode)
      draft.enclosed(
        "^",
        () => "",
        () => children(element),
      );
    else children(element);
  }

  function input(element: Element): void {
    if (attribute(element, "type") === "checkbox" && element.parent?.tag === "li") {
      draft.words(hasAttribute(element, "checked") ? "[x] " : "[ ] ");
    }
  }

  const writers = new Map<string, (element: Element) => void>(
    (
      [
        ["a", link],
        ["img", image],
        ["input", input],
        ["br", () => draft.lineBreak()],
        ["h1 h2 h3 h4 h5 h6", heading],
        ["code kbd samp tt", inlineCode],
        ["pre listing xmp plaintext", codeBlock],
        ["ul ol menu", list],
        ["table", table],
        ["del s strike", struck],
        ["sup", raised],
        [
          "rt",
          (element: Element) =>
            draft.enclosed(
              " (",
              () => ")",
              () => children(element),
            ),
        ],
        ["blockquote", (element: Element) => draft.prefixed("> ", "> ", () => children(element))],
      ] as const
    ).flatMap(([tags, writer]) => tags.split(" ").map((tag) => [tag, writer] as const)),
  );

  function separate(element: Element): void {
    const { tag, flow, parent } = element;
    const isSublist = parent?.tag === "li" && (tag === "ul" || tag === "ol");
    if (flow === "block" || STANDS_ALONE.has(tag)) draft.breakLine(isSublist || TIGHT.has(tag) ? 1 : 2);
    else if (flow === "apart" || SPACED.has(tag)) draft.words(" ");
  }

  function node(element: Element): void {
    separate(element);
    (writers.get(element.tag) ?? children)(element);
    separate(element);
  }

  roots.forEach(node);
  return draft;
}
