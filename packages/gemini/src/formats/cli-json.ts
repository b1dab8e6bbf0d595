import type { Tool } from "../tools.js";
import type { CliAnswer } from "./answer.js";
import { toolNotRun } from "./failures.js";
import type { Field } from "./field.js";

/** Reads `gemini -o json`. It counts tool calls but omits their arguments. */
export function readCliJson(output: Field, tool: Tool): CliAnswer {
  const calls = output.get("stats").get("tools").get("byName").get(tool.name);
  const count = (key: string): number => calls.get(key).or(0).wholeNumber();
  if (count("success") === 0) throw toolNotRun(tool, count("count") > 0);
  return { answer: output.get("response").string() };
}
