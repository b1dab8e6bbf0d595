import type { UnsafeSearch } from "../types.js";
import { readAnswer, SEARCH_TOOL } from "./answer.js";
import { searchNotRun } from "./failures.js";
import type { Field } from "./field.js";

/** Reads `gemini -o json`. It counts tool calls but omits their arguments, so the query is only the model's claim. */
export function readCliJson(output: Field): UnsafeSearch {
  const calls = output.get("stats").get("tools").get("byName").get(SEARCH_TOOL);
  if (calls.get("success").or(0).wholeNumber() === 0) throw searchNotRun(calls.get("count").or(0).wholeNumber() > 0);

  const { claimedQuery, results } = readAnswer(output.get("response").string());
  return { queries: [claimedQuery], reworded: false, results };
}
