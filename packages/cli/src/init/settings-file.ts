import { GuardedError } from "@guarded/sanitize/url/core";
import jsonc, { type JSONPath, type Node, type ParseError } from "jsonc-parser";

/** A host's settings, edited in place so that comments, order and layout stay as the user has them. */
export class SettingsFile {
  readonly #path: string;
  readonly #mark: string;
  #json: string;

  constructor(path: string, text: string) {
    this.#path = path;
    this.#mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
    this.#json = text.slice(this.#mark.length);
    if (/[\0\uFFFD]/.test(text)) throw this.#fault("is not UTF-8");
    const errors: ParseError[] = [];
    jsonc.parse(this.#json, errors, { allowEmptyContent: true });
    if (errors[0]) throw this.#fault(`is not valid JSON at line ${text.slice(0, errors[0].offset).split("\n").length}`);
    if ([[], ["hooks"]].some((place) => (this.#node(place)?.type ?? "object") !== "object")) {
      throw this.#fault("must be an object, and so must its hooks");
    }
    // The editor would change the first, and the host reads the last.
    if ([[], ["hooks"]].some((place) => hasRepeatedKey(this.#node(place)))) throw this.#fault("has a key twice");
  }

  get text(): string {
    return this.#mark + this.#json;
  }

  get(place: JSONPath): unknown {
    const node = this.#node(place);
    return node && JSON.parse(JSON.stringify(jsonc.getNodeValue(node)));
  }

  list(place: JSONPath): unknown[] {
    const value = this.get(place);
    if (value === undefined || Array.isArray(value)) return value ?? [];
    throw this.#fault(`must have a list at ${place.join(".")}`);
  }

  hasComments(): boolean {
    return jsonc.stripComments(this.#json) !== this.#json;
  }

  /** An index of -1 appends. */
  set(place: JSONPath, value: unknown): void {
    const indent = /^[ \t]+(?=")/m.exec(this.#json)?.[0] ?? "  ";
    const formattingOptions = { insertSpaces: indent[0] === " ", tabSize: indent.length, keepLines: false };
    this.#json = jsonc.applyEdits(this.#json, jsonc.modify(this.#json, place, value, { formattingOptions }));
  }

  /** Takes out the entry and one comma. The library's own removal takes the neighbouring comments too. */
  remove(place: JSONPath): void {
    const value = this.#node(place) as Node;
    const entry = value.parent?.type === "property" ? value.parent : value;
    const siblings = entry.parent?.children ?? [];
    const beforeComma = siblings[siblings.indexOf(entry) - 1] ?? entry;
    const scanner = jsonc.createScanner(this.#json, true);
    scanner.setPosition(beforeComma.offset + beforeComma.length);
    scanner.scan();
    const lead = this.#json.slice(0, entry.offset);
    // A line comment still needs the line break that ends it.
    const start =
      jsonc.stripComments(lead, " ").trimEnd().length < lead.trimEnd().length ? entry.offset : lead.trimEnd().length;
    const cuts = [{ offset: start, length: entry.offset + entry.length - start, content: "" }];
    if (siblings.length > 1) cuts.push({ offset: scanner.getTokenOffset(), length: 1, content: "" });
    this.#json = jsonc.applyEdits(this.#json, cuts);
  }

  #node(place: JSONPath): Node | undefined {
    const root = jsonc.parseTree(this.#json);
    return root && jsonc.findNodeAtLocation(root, place);
  }

  #fault(fault: string): GuardedError {
    return new GuardedError("invalid_settings", `${this.#path} ${fault}. Nothing was changed.`);
  }
}

function hasRepeatedKey(node: Node | undefined): boolean {
  const keys = node?.children?.map((property) => property.children?.[0]?.value) ?? [];
  return new Set(keys).size < keys.length;
}
