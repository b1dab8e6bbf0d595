import { isGroundingRedirector } from "@guarded/sanitize/url";
import { FETCH } from "../tools.js";
import type { UnsafeFetch } from "../types.js";
import { type CliAnswer, findJson } from "./answer.js";
import { toolFailed, toolNotRun } from "./failures.js";
import type { Field } from "./field.js";
import { readOutput } from "./read-output.js";

const RETRIEVAL_FAILURES: ReadonlyMap<unknown, string> = new Map([
  ["URL_RETRIEVAL_STATUS_PAYWALL", "the page is behind a paywall"],
  ["URL_RETRIEVAL_STATUS_UNSAFE", "Google judged the page unsafe"],
]);

export function readFetch(output: string | object): UnsafeFetch {
  const read = readOutput(output, FETCH);
  const page = "candidate" in read ? readUrlContext(read.candidate) : readAnswer(read);
  if (page.text.trim() === "") throw toolFailed(FETCH, "the answer holds no text");
  return page;
}

/** The model's answer is `{url, raw_text, fetch_success, error_message}`, or has `content` for `raw_text`. */
function readAnswer({ answer: text, calledWith = [] }: CliAnswer): UnsafeFetch {
  const answer = findJson(text, "fetch_success");
  if (!answer.get("fetch_success").boolean()) throw toolFailed(FETCH, "the answer has fetch_success: false");
  // The tool's argument is free text. The CLI opens each word of it that holds "://".
  const opened = calledWith.flatMap((prompt) => prompt.split(/\s+/).filter((word) => word.includes("://")));
  return {
    urls: [answer.get("url").string(), ...opened],
    title: "",
    text: answer.get("raw_text").or(answer.get("content").value).string(),
    truncated: false,
  };
}

function readUrlContext(candidate: Field): UnsafeFetch {
  const retrieved = Array.from(candidate.get("urlContextMetadata").get("urlMetadata").or([]).items(), readRetrieval);
  if (retrieved.length === 0) throw toolNotRun(FETCH, false);
  const chunks = candidate.get("groundingMetadata").get("groundingChunks").or([]);
  const sources = Array.from(chunks.items(), (chunk) => chunk.get("web")).filter((web) => web.get("uri").isPresent());
  // Google may cite the page through a link of its own, which says nothing about the site.
  const cited = sources.map((web) => web.get("uri").string()).filter((url) => !isGroundingRedirector(url));
  const parts = [...candidate.get("content").get("parts").or([]).items()].filter((part) => !part.get("thought").value);
  return {
    urls: [...retrieved, ...cited],
    title: sources[0]?.get("title").or("").string() ?? "",
    text: parts.map((part) => part.get("text").or("").string()).join(""),
    truncated: candidate.get("finishReason").value === "MAX_TOKENS",
  };
}

/** After a failed retrieval the model still answers, with an apology or from memory. */
function readRetrieval(retrieval: Field): string {
  const status = retrieval.get("urlRetrievalStatus").value;
  if (status === "URL_RETRIEVAL_STATUS_SUCCESS") return retrieval.get("retrievedUrl").string();
  throw toolFailed(FETCH, RETRIEVAL_FAILURES.get(status) ?? "Google could not retrieve the page");
}
