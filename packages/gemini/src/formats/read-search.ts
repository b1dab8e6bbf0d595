import { SEARCH } from "../tools.js";
import type { UnsafeResult, UnsafeSearch } from "../types.js";
import { findJson } from "./answer.js";
import { readGroundedSearch } from "./api-response.js";
import { toolFailed } from "./failures.js";
import type { Field } from "./field.js";
import { readOutput } from "./read-output.js";

/** In the CLI's formats, the model's answer is `{query, results, search_success, error_message}`. */
export function readSearch(output: string | object): UnsafeSearch {
  const read = readOutput(output, SEARCH);
  if ("candidate" in read) return readGroundedSearch(read.candidate);

  const answer = findJson(read.answer, "results");
  if (!answer.get("search_success").boolean()) throw toolFailed(SEARCH, "the answer has search_success: false");
  const claimedQuery = answer.get("query").string();
  return {
    queries: read.calledWith ?? [claimedQuery],
    reworded: false,
    results: Array.from(answer.get("results").items(), readResult),
  };
}

function readResult(result: Field): UnsafeResult {
  const url = result.get("url").string();
  const title = result.get("title").string();
  const snippet = result.get("snippet").string();
  return { url, title, readSnippet: () => snippet };
}
