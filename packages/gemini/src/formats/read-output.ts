import { MAX_OUTPUT_BYTES } from "../limits.js";
import type { Tool } from "../tools.js";
import type { CliAnswer } from "./answer.js";
import { readCandidate } from "./api-response.js";
import { readCliJson } from "./cli-json.js";
import { readCliStream } from "./cli-stream.js";
import { malformed, reportedError, tooLarge } from "./failures.js";
import { Field } from "./field.js";

/** Tells the three formats apart by their envelopes. */
export function readOutput(output: string | object, tool: Tool): CliAnswer | { candidate: Field } {
  const text = toBoundedText(output);
  if (text.trim() === "") throw malformed("it is empty (when the CLI fails, it writes only to standard error)");

  const whole = Field.parse(text, "output");
  const first = whole ?? Field.parse(text.trimStart().split("\n", 1)[0] ?? "", "output");
  if (first?.isObject() && first.get("type").isPresent()) return readCliStream(text, tool);
  if (!whole) throw malformed("it is not complete JSON, as gemini -o json or -o stream-json would write");

  const has = (key: string): boolean => whole.get(key).isPresent();
  if (has("error")) throw reportedError(whole.get("error"));
  if (has("candidates") || has("promptFeedback")) return { candidate: readCandidate(whole, tool) };
  if (has("response") || has("stats")) return readCliJson(whole, tool);
  throw malformed("it has neither the CLI's response and stats nor the API's candidates");
}

function toBoundedText(output: string | object): string {
  const text = typeof output === "string" ? output : serialize(output);
  if (text.length > MAX_OUTPUT_BYTES || new TextEncoder().encode(text).length > MAX_OUTPUT_BYTES) {
    throw tooLarge();
  }
  return text.replace(/^\uFEFF/, "");
}

/** An SDK's response object takes the same path as text, and so has the same limit. */
function serialize(output: object): string {
  if (ArrayBuffer.isView(output)) throw malformed("it was passed as bytes; decode it to a string first");
  try {
    return JSON.stringify(output) ?? "";
  } catch {
    throw malformed("it is an object that cannot be written as JSON");
  }
}
