import { defaultTreeAdapter, html, type DefaultTreeAdapterTypes as Parsed, parse } from "parse5";
import { Budget, MAX_DEPTH, MAX_NODES, tooComplex } from "../limits.js";
import { attribute, type Element } from "./tree.js";

export interface Page {
  root: Element;
  /** In document order, without the content of templates. */
  elements: Element[];
  /** The text of comments and templates. */
  inert: string[];
  /** Without a doctype, selectors ignore the case of classes and lengths need no unit. */
  isQuirky: boolean;
}

const TOO_DEEP: string = `its elements nest more than ${MAX_DEPTH} deep`;
/** Attributes are searched one by one, and a formatting tag that is reopened repeats all of its own. */
const ATTRIBUTES_PER_NODE: number = 8;
const ATTRIBUTE_CHARS_PER_NODE: number = 256;
const NO_CLASSES: readonly string[] = [];

function parseWithinLimits(source: string): Parsed.Document {
  const nodes = new Budget(MAX_NODES, `it has more than ${MAX_NODES} elements, or too many attributes`);
  let depth = 0;
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    createElement(tag, namespace, attributes) {
      let chars = 0;
      for (const { value } of attributes) chars += value.length;
      nodes.spend(Math.max(1, attributes.length / ATTRIBUTES_PER_NODE, chars / ATTRIBUTE_CHARS_PER_NODE));
      return defaultTreeAdapter.createElement(tag, namespace, attributes);
    },
    createCommentNode(data) {
      nodes.spend(1);
      return defaultTreeAdapter.createCommentNode(data);
    },
    onItemPush() {
      if (++depth > MAX_DEPTH) throw tooComplex(TOO_DEEP);
    },
    onItemPop() {
      depth--;
    },
  };
  return parse(source, { treeAdapter });
}

/** Such a root is shown in place of its host's children. */
function isShadowRootWithoutSlot(node: Parsed.Node): boolean {
  if (!("content" in node) || !node.attrs.some(({ name }) => name === "shadowrootmode")) return false;
  const pending: Parsed.Node[] = [node.content];
  for (const inner of pending) if ("childNodes" in inner) for (const child of inner.childNodes) pending.push(child);
  return !pending.some(({ nodeName }) => nodeName === "slot");
}

export function parsePage(source: string): Page {
  const document = parseWithinLimits(source);
  const elements: Element[] = [];
  const inert: string[] = [];

  function inertText(node: Parsed.Node, depth: number): string {
    if (depth > MAX_DEPTH) throw tooComplex(TOO_DEEP);
    if ("value" in node) return node.value;
    if ("data" in node) return `\n\n${node.data}\n\n`;
    if (!("childNodes" in node) || node.nodeName === "script" || node.nodeName === "style") return "";
    const { childNodes } = "content" in node ? node.content : node;
    const text = childNodes.reduce((before, child) => before + inertText(child, depth + 1), "");
    return /^(?:p|div|li|td|h\d|br)$/.test(node.nodeName) ? `\n${text}\n` : text;
  }

  function convert(node: Parsed.Element, parent: Element | undefined, depth: number): Element {
    // Misnested tags can make the tree deeper than the parser's stack ever was.
    if (depth > MAX_DEPTH) throw tooComplex(TOO_DEEP);
    const element: Element = {
      tag: node.tagName.toLowerCase(),
      isSvg: node.namespaceURI === html.NS.SVG,
      attributes: node.attrs,
      classes: NO_CLASSES,
      parent,
      previous: undefined,
      next: undefined,
      children: [],
      order: elements.length,
      lastOrder: 0,
      size: 0,
      flow: "inline",
      keepsLineBreaks: false,
    };
    element.classes = attribute(element, "class")?.match(/[^ \t\n\r\f]+/g) ?? NO_CLASSES;
    elements.push(element);
    if ("content" in node) inert.push(inertText(node, depth));
    const isReplaced = node.childNodes.some(isShadowRootWithoutSlot);
    let previous: Element | undefined;
    for (const child of node.childNodes) {
      if (isReplaced && child.nodeName !== "template") {
        inert.push(inertText(child, depth));
      } else if ("value" in child) {
        element.children.push(child.value);
        element.size += child.value.length;
      } else if ("tagName" in child) {
        const converted = convert(child, element, depth + 1);
        converted.previous = previous;
        if (previous) previous.next = converted;
        previous = converted;
        element.children.push(converted);
        element.size += converted.size;
      } else if ("data" in child) {
        inert.push(child.data);
      }
    }
    element.lastOrder = elements.length - 1;
    return element;
  }

  for (const node of document.childNodes) if ("data" in node) inert.push(node.data);
  const root = convert(document.childNodes.find((node) => "tagName" in node) as Parsed.Element, undefined, 0);
  return { root, elements, inert, isQuirky: document.mode === html.DOCUMENT_MODE.QUIRKS };
}
