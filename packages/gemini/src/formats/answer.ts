import type { UnsafeResult } from "../types.js";
import { malformed, searchFailed } from "./failures.js";
import { Field } from "./field.js";

export const SEARCH_TOOL = "google_web_search";

/** A JSON string holds no raw line break, so backticks inside a snippet never start a line. */
const FENCE_LINE = /(?:^|\n)[ \t]*```[\w-]*/;

/** Reads the model's answer in both CLI formats: `{query, results, search_success, error_message}`. */
export function readAnswer(text: string): { claimedQuery: string; results: UnsafeResult[] } {
  const answer = findJson(text);
  if (!answer.get("search_success").boolean()) throw searchFailed("the answer has search_success: false");
  return {
    claimedQuery: answer.get("query").string(),
    results: Array.from(answer.get("results").items(), readResult),
  };
}

function readResult(result: Field): UnsafeResult {
  const url = result.get("url").string();
  const title = result.get("title").string();
  const snippet = result.get("snippet").string();
  return { url, title, readSnippet: () => snippet };
}

/** Models wrap JSON in prose and code fences even when told not to. */
function findJson(text: string): Field {
  const passages = text.split(FENCE_LINE);
  const answers = passages.filter((passage) => passage.trimStart().startsWith("{") && passage.includes('"results"'));
  // Choosing one would let text quoted from a page stand in for the real answer.
  if (answers.length > 1) throw malformed("the answer holds more than one set of results");
  const passage = answers[0] ?? text;
  const answer = Field.parse(passage.slice(passage.indexOf("{"), passage.lastIndexOf("}") + 1), "answer");
  if (!answer) throw malformed("the answer is not one complete JSON object");
  return answer;
}
