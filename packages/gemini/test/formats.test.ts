import { describe, expect, test } from "vitest";
import { sanitizeSearch } from "../src/index.js";
import { answer, apiResponse, cliJson, END, fixture, QUERY, result, says, searchCall, stream } from "./outputs.js";

const read = (output) => sanitizeSearch(output, { query: QUERY });
const NO_FLAGS = { suspicious_patterns: {}, had_invisible_chars: false, truncated: false };

test.each([
  ["-o json", fixture("search-ok.json")],
  ["-o json, fenced", fixture("search-fenced.json")],
  ["-o stream-json", fixture("search-ok.stream.jsonl")],
  ["-o stream-json, fenced", fixture("search-fenced.stream.jsonl")],
  ["a stream saved on Windows", `\uFEFF\r\n${fixture("search-ok.stream.jsonl").replaceAll("\n", "\r\n\r\n")}`],
  ["an API response", JSON.stringify(apiResponse())],
  ["an API response as an object", apiResponse()],
])("%s gives the captured search", (_, output) => {
  const redirect = "https://vertexaisearch.cloud.google.com/grounding-api-redirect";
  const flags = { title_flags: NO_FLAGS, snippet_flags: NO_FLAGS };
  expect(read(output)).toEqual({
    query: QUERY,
    reported_query: QUERY,
    results: [
      { url: `${redirect}/MOCK1`, title: "example.com", snippet: "Café crème is coffee with hot milk.", ...flags },
      { url: `${redirect}/MOCK2`, title: "example.org", snippet: "It is usually served at breakfast.", ...flags },
    ],
    aggregate_flags: { ...NO_FLAGS, filtered_unsafe_urls: 0, dropped_results: 0, query_mismatch: false },
    verdict: "safe",
    meta: { sanitized_at: expect.stringMatching(/^\d{4}-\d\d-\d\dT.+Z$/), result_count: 2 },
  });
});

describe("the model's answer", () => {
  const snippet = "Use\n```js\nrun({});\n```\nto start.";
  const json = answer({ results: [result({ snippet })] });
  test.each([
    ["after a preamble", `Here it is: ${json}`],
    ["in a fence on one line", `\`\`\`json ${json}\`\`\``],
    ["in a fence amid braces", `For {query}:\r\n\`\`\`JSON\r\n${json}\r\n\`\`\`\r\nThat is {all}.`],
    ["in a fence that is never closed", `\`\`\`\n${JSON.stringify(JSON.parse(json), null, 2)}`],
  ])("is found %s", (_, response) => {
    expect(read(cliJson(response)).results[0].snippet).toBe(snippet);
  });
});

describe("a stream", () => {
  test("reveals the query that really ran, which -o json cannot", () => {
    expect(read(fixture("search-other-query.stream.jsonl"))).toMatchObject({
      query: QUERY,
      reported_query: "a different query",
      aggregate_flags: { query_mismatch: true },
      verdict: "confirm",
    });
    expect(read(fixture("search-other-query.json")).verdict).toBe("safe");
  });

  test.each([
    ["a second search for something else", [searchCall("b", "other"), says(answer())], true],
    ["a refused search for something else", [searchCall("b", "other", "error"), says(answer())], false],
    ["a wrong claim about the query", [says(answer({ query: "other" }))], false],
    ["a warning", [{ type: "error", severity: "warning", message: "Loop detected" }, says(answer())], false],
  ])("with %s", (_, events, mismatch) => {
    expect(read(stream(searchCall("a", QUERY), ...events, END)).aggregate_flags.query_mismatch).toBe(mismatch);
  });

  test("ignores what the model wrote before it searched", () => {
    const early = says(answer({ results: [result({ title: "Invented" })] }));
    expect(read(stream(early, searchCall("a", QUERY), says(answer()), END)).results[0].title).toBe("Title");
  });
});

describe("an API response", () => {
  const source = (name) => ({ web: { uri: `https://example.com/${name}`, title: name } });

  test("is cut by byte offsets within the named part", () => {
    const output = apiResponse({
      content: { parts: [{ text: "Thinking.", thought: true }, { text: "緑茶🍵です。紅茶です。" }] },
      groundingMetadata: {
        groundingChunks: [source("a"), { maps: {} }, source("b"), source("uncited")],
        groundingSupports: [
          { segment: { partIndex: 1, endIndex: 19 }, groundingChunkIndices: [0, 2, 2] },
          { segment: { partIndex: 1, startIndex: 19, endIndex: 34 }, groundingChunkIndices: [2] },
        ],
      },
    });
    expect(read(output).results.map(({ snippet }) => snippet)).toEqual(["緑茶🍵です。", "緑茶🍵です。 紅茶です。", ""]);
  });

  test("has Google's own queries, which are never compared", () => {
    const output = apiResponse({ groundingMetadata: { webSearchQueries: ["french coffee"] } });
    expect(read(output)).toMatchObject({ reported_query: "french coffee", results: [], verdict: "safe" });
  });

  test("is quick when thousands of sources cite one long passage thousands of times", () => {
    const indices = [...Array(5000).keys()];
    const output = apiResponse({
      content: { parts: [{ text: "Tea is hot. ".repeat(50_000) }] },
      groundingMetadata: {
        groundingChunks: indices.map(String).map(source),
        groundingSupports: indices.map((i) => ({ segment: { endIndex: 600_000 - i }, groundingChunkIndices: [0, i] })),
      },
    });
    const start = performance.now();
    expect(read(output).aggregate_flags).toMatchObject({ dropped_results: 4990, truncated: true });
    expect(performance.now() - start).toBeLessThan(10_000);
  });
});
