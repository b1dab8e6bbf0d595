import { fieldsOf } from "../guard/fields.js";

/** Printable ASCII without outer spaces, and not itself in the encoded form. */
const PLAIN_VALUE: RegExp = /^(?!=\?base64\?.*\?=$)[!-~](?:[ -~]*[!-~])?$/;

/** Over HTTP, an argument whose schema has `x-mcp-header` is repeated in a header. A stdio client does not do that. */
export function parameterHeaders(schema: unknown, input: unknown): [name: string, value: string][] {
  const { properties, "x-mcp-header": name } = fieldsOf(schema);
  if (input === undefined || input === null) return [];
  if (typeof input === "object") {
    return Object.entries(input).flatMap(([key, value]) => parameterHeaders(fieldsOf(properties)[key], value));
  }
  if (typeof name !== "string") return [];
  const text = String(input);
  return [[`Mcp-Param-${name}`, PLAIN_VALUE.test(text) ? text : `=?base64?${Buffer.from(text).toString("base64")}?=`]];
}
