// These types resolve under e2e/tsconfig.json, which is how the replies are checked against the SDK.
import type { Candidate, GenerateContentResponse, Part } from "@google/genai";

/** An SDK type as it travels: its enums are plain strings. */
export type Wire<T> = T extends string ? `${T}` : T extends object ? { [Key in keyof T]: Wire<T[Key]> } : T;

export type Reply = Wire<Pick<GenerateContentResponse, "candidates" | "usageMetadata">>;

export interface Source {
  uri: string;
  title: string;
  text: string;
}

export const RESULT_LINK = "https://vertexaisearch.cloud.google.com/grounding-api-redirect/";
export const PAGE_TEXT = "The page describes a small example site.";
export const SOURCES: readonly Source[] = [
  { uri: `${RESULT_LINK}MOCK1`, title: "example.com", text: "Café crème is coffee with hot milk." },
  { uri: `${RESULT_LINK}MOCK2`, title: "example.org", text: "It is usually served at breakfast." },
];

export function reply(parts: Wire<Part>[], extra: Wire<Candidate> = {}): Reply {
  return {
    candidates: [{ content: { role: "model", parts }, finishReason: "STOP", index: 0, ...extra }],
    usageMetadata: { promptTokenCount: 10, candidatesTokenCount: 5, totalTokenCount: 15 },
  };
}

function groundedReply(sources: readonly Source[], webSearchQueries?: string[], extra: Wire<Candidate> = {}): Reply {
  // In UTF-8 bytes, as the API counts.
  let offset = 0;
  const groundingSupports = sources.map(({ text }, index) => {
    const segment = { startIndex: offset || undefined, endIndex: offset + Buffer.byteLength(text), text };
    offset = segment.endIndex + 1;
    return { segment, groundingChunkIndices: [index] };
  });
  const groundingChunks = sources.map(({ uri, title }) => ({ web: { uri, title } }));
  const text = sources.map((source) => source.text).join(" ");
  return reply([{ text }], { groundingMetadata: { webSearchQueries, groundingChunks, groundingSupports }, ...extra });
}

export function searchReply(query: string, sources: readonly Source[] = SOURCES): Reply {
  return groundedReply(sources, [query]);
}

export function fetchReply(
  uri: string,
  text: string = PAGE_TEXT,
  status: "SUCCESS" | "ERROR" | "PAYWALL" | "UNSAFE" = "SUCCESS",
): Reply {
  return groundedReply([{ uri, title: "Example page", text }], undefined, {
    urlContextMetadata: { urlMetadata: [{ retrievedUrl: uri, urlRetrievalStatus: `URL_RETRIEVAL_STATUS_${status}` }] },
  });
}
