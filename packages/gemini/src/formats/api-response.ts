import { MAX_SNIPPET_LENGTH } from "../limits.js";
import { SEARCH, type Tool } from "../tools.js";
import type { UnsafeResult, UnsafeSearch } from "../types.js";
import { malformed, toolFailed, toolNotRun } from "./failures.js";
import type { Field } from "./field.js";

/** A passage of the model's answer. Bytes are a view into their part, so a passage costs nothing until it is read. */
type Passage = string | Uint8Array;

/** Every other reason means that the answer was blocked or broke off. At the token limit, the sources still hold. */
const USABLE_FINISH_REASONS: readonly string[] = ["STOP", "MAX_TOKENS"];

/** The answer in a `generateContent` response. */
export function readCandidate(response: Field, tool: Tool): Field {
  if (response.get("promptFeedback").get("blockReason").isPresent()) {
    throw toolFailed(tool, "the API blocked the prompt");
  }
  const [candidate] = response.get("candidates").or([]).items();
  if (!candidate) throw toolFailed(tool, "the response has no candidate");
  if (!USABLE_FINISH_REASONS.includes(candidate.get("finishReason").or("STOP").string())) {
    throw toolFailed(tool, "the API stopped the answer early (see its finishReason)");
  }
  return candidate;
}

/** Each web source is a result, and the passages that cite it are its snippet. */
export function readGroundedSearch(candidate: Field): UnsafeSearch {
  const grounding = candidate.get("groundingMetadata");
  const queries = Array.from(grounding.get("webSearchQueries").or([]).items(), (query) => query.string());
  const sources = Array.from(grounding.get("groundingChunks").or([]).items(), (chunk) => chunk.get("web"));
  const citations = readCitations(candidate, sources.length);
  // Maps, image and retrieval chunks have no `web` member, and are not results of a web search.
  const results = sources.flatMap((web, index) => (web.isPresent() ? [readSource(web, citations.get(index))] : []));
  if (queries.length === 0 && results.length === 0) throw toolNotRun(SEARCH, false);
  return { queries, reworded: true, results };
}

function readSource(web: Field, passages: Iterable<Passage> = []): UnsafeResult {
  return {
    url: web.get("uri").string(),
    title: web.get("title").or("").string(),
    readSnippet: () => joinPassages(passages),
  };
}

/** The passages that cite each source, by the source's index. */
function readCitations(candidate: Field, sourceCount: number): Map<number, Set<Passage>> {
  const encoder = new TextEncoder();
  const parts = Array.from(candidate.get("content").get("parts").or([]).items(), (part) => {
    const text = part.get("text").or("").string();
    return text === "" ? undefined : encoder.encode(text);
  });
  const citations = new Map<number, Set<Passage>>();
  for (const support of candidate.get("groundingMetadata").get("groundingSupports").or([]).items()) {
    const passage = readSegment(support.get("segment"), parts);
    for (const item of support.get("groundingChunkIndices").or([]).items()) {
      const index = item.wholeNumber(sourceCount - 1);
      citations.set(index, (citations.get(index) ?? new Set<Passage>()).add(passage));
    }
  }
  return citations;
}

/** Offsets count UTF-8 bytes within one part, and the API leaves out those that are zero. */
function readSegment(segment: Field, parts: readonly (Uint8Array | undefined)[]): Passage {
  if (segment.get("text").isPresent()) return segment.get("text").string();
  const part = parts[segment.get("partIndex").or(0).wholeNumber()];
  const endIndex = segment.get("endIndex").or(0);
  const end = endIndex.wholeNumber(part?.length ?? 0);
  return part?.subarray(segment.get("startIndex").or(0).wholeNumber(end), end) ?? "";
}

function joinPassages(passages: Iterable<Passage>): string {
  let snippet = "";
  for (const passage of passages) {
    // Segments may overlap, so their sum can be far larger than the response. The surplus lets the cap flag the cut.
    if (snippet.length > 2 * MAX_SNIPPET_LENGTH) break;
    const text = typeof passage === "string" ? passage : decodePassage(passage);
    snippet += snippet && text ? ` ${text}` : text;
  }
  return snippet;
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

function decodePassage(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw malformed("a segment's byte offsets fall inside a character");
  }
}
