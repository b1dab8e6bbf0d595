import { GuardedError } from "@guarded/sanitize";

/** Finding a position that the parser left out takes about twenty more parses. */
const MAX_SEARCHED_LENGTH: number = 1 << 22;

/** What people write that JSON does not allow, by the character at which the parser stops. */
const MISTAKES: ReadonlyMap<string, string> = new Map([
  ["`", "a Markdown fence"],
  ["/", "a comment"],
  ["#", "a comment"],
  ["'", "a single quote"],
  ["<", "markup"],
]);

export function syntaxErrorIn(text: string): string | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    return (error as SyntaxError).message;
  }
}

export function demandJson(text: string): void {
  if (typeof text !== "string") throw new GuardedError("invalid_input", "The JSON text must be a string.");
  const message = syntaxErrorIn(text);
  if (message !== undefined)
    throw new GuardedError("invalid_json", `The input is not JSON: ${causeOf(message, text)}.`);
}

/** The parser's message may quote the text, so only a position is taken from it. */
function causeOf(message: string, text: string): string {
  if (text.trim() === "") return "it is empty";
  if (message.startsWith("Unexpected end")) return "it ends too early";
  const [, relation, stated] = / (in|after) JSON at position (\d+)(?: \(line \d+ column \d+\))?$/.exec(message) ?? [];
  const position = stated === undefined ? unexpectedTokenIn(text) : Number(stated);
  if (position === undefined) return "it has a syntax error";

  const before = text.slice(0, position);
  const lines = before.split("\n");
  const place = `${lines.length > 1 ? `line ${lines.length}, ` : ""}column ${(lines.at(-1) as string).length + 1}`;
  const char = text.charAt(position);
  const isTrailingComma = /[\]}]/.test(char) && before.trimEnd().endsWith(",");
  const mistake = isTrailingComma ? "a trailing comma" : MISTAKES.get(char);
  if (mistake === undefined && relation === "after") return `more follows the first value, at ${place}`;
  return `it has ${mistake ?? "a syntax error"} at ${place}`;
}

/** The last character of the shortest start of `text` that has an unexpected token. */
function unexpectedTokenIn(text: string): number | undefined {
  const hasToken = (length: number): boolean =>
    syntaxErrorIn(text.slice(0, length))?.startsWith("Unexpected token") ?? false;
  let without = 0;
  let within = Math.min(text.length, MAX_SEARCHED_LENGTH);
  if (!hasToken(within)) return undefined;
  while (within - without > 1) {
    const middle = (without + within) >> 1;
    if (hasToken(middle)) within = middle;
    else without = middle;
  }
  return without;
}
