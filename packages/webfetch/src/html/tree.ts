import type { Token } from "parse5";

export type Node = Element | string;

export interface Element {
  tag: string;
  isSvg: boolean;
  attributes: readonly Token.Attribute[];
  classes: readonly string[];
  parent: Element | undefined;
  /** The neighbouring elements, as the page was written. */
  previous: Element | undefined;
  next: Element | undefined;
  children: Node[];
  /** Its place in document order, and that of its last descendant. */
  order: number;
  lastOrder: number;
  /** The length of all the text within it, as the page was written. */
  size: number;
  /** Whether it runs on with its neighbours, stands apart on their line or starts its own. Styles decide. */
  flow: "inline" | "apart" | "block";
  keepsLineBreaks: boolean;
}

export function attribute({ attributes }: Element, name: string): string | undefined {
  for (const candidate of attributes) if (candidate.name === name) return candidate.value;
  return undefined;
}

export function hasAttribute(element: Element, name: string): boolean {
  return attribute(element, name) !== undefined;
}

export function childElements({ children }: Element): Element[] {
  return children.filter((child) => typeof child !== "string");
}

export function textOf(node: Node): string {
  return typeof node === "string" ? node : node.children.reduce<string>((text, child) => text + textOf(child), "");
}

/** An element contains itself. */
export function contains(outer: Element, inner: Element): boolean {
  return outer.order <= inner.order && inner.order <= outer.lastOrder;
}

export function closest(start: Element | undefined, test: (element: Element) => boolean): Element | undefined {
  let element = start;
  while (element && !test(element)) element = element.parent;
  return element;
}

export function collapseSpace(text: string): string {
  return text.replace(/[ \t\n\r\f\xa0\u2028\u2029]{2,}|[\t\n\r\f\xa0\u2028\u2029]/g, " ");
}

export function isBlank(text: string): boolean {
  return text.trimStart() === "";
}

/** A set written as words between spaces. */
export function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}
