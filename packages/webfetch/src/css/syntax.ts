import { isBlock, isSymbol, type Part, withoutSpace, wordOf } from "./parts.js";

export interface Declaration {
  /** In lower case, unless it is a custom property. */
  property: string;
  /** Without the spaces at its top level, unless it is a custom property. */
  value: readonly Part[];
  isImportant: boolean;
}

/** A style rule or an at-rule. One that ends in a semicolon has no `body`. */
export interface Construct {
  prelude: readonly Part[];
  body: readonly Part[] | undefined;
}

export function toDeclaration(parts: readonly Part[]): Declaration | undefined {
  const [name, colon, ...value] = withoutSpace(parts);
  if (name?.kind !== "word" || !isSymbol(colon, ":")) return undefined;
  const isImportant = wordOf(value.at(-1)) === "important" && isSymbol(value.at(-2), "!");
  if (isImportant) value.length -= 2;
  if (!name.text.startsWith("--")) return { property: name.name, value, isImportant };
  // A variable may end up inside `calc()`, where spaces matter.
  const spaced =
    value.length > 0 ? parts.slice(parts.indexOf(value[0] as Part), parts.indexOf(value.at(-1) as Part) + 1) : [];
  return { property: name.text, value: spaced, isImportant };
}

/** Splits a style sheet or the inside of braces, recovering from errors as CSS Syntax 3 says. */
export function* readItems(parts: readonly Part[], allowsDeclarations: boolean): Generator<Declaration | Construct> {
  let prelude: Part[] = [];
  for (let index = 0; index <= parts.length; index++) {
    const part = parts[index];
    const [first] = prelude;
    if (part === undefined || (isSymbol(part, ";") && (allowsDeclarations || first?.kind === "at"))) {
      const declaration = allowsDeclarations ? toDeclaration(prelude) : undefined;
      if (declaration) yield declaration;
      else if (first?.kind === "at") yield { prelude, body: undefined };
      prelude = [];
    } else if (isBlock(part, "{") && !(allowsDeclarations && wordOf(first).startsWith("--"))) {
      yield { prelude, body: part.children };
      prelude = [];
    } else if (first || !(part.kind === "space" || isSymbol(part, "<!--") || isSymbol(part, "-->"))) {
      prelude.push(part);
    }
  }
}

export function readDeclarations(parts: readonly Part[]): Declaration[] {
  return [...readItems(parts, true)].filter((item) => "property" in item);
}
