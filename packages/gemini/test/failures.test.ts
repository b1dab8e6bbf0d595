import { GuardedError } from "@guarded/sanitize";
import { expect, test } from "vitest";
import { MAX_OUTPUT_BYTES, sanitizeSearch } from "../src/index.js";
import {
  answer,
  apiResponse,
  cliJson,
  END,
  fixture,
  QUERY,
  result,
  says,
  searchCall,
  stream,
  withResults,
} from "./outputs.js";

const CANARY = "KUMQUAT";
const search = searchCall("a", QUERY);
const fenced = `\`\`\`json\n${answer()}\n\`\`\`\n`;
const citing = (segment, index = 0) =>
  apiResponse({
    groundingMetadata: {
      groundingChunks: [{ web: { uri: "https://example.com/" } }],
      groundingSupports: [{ segment, groundingChunkIndices: [index] }],
    },
  });

const FAILURES = {
  search_not_run: [
    ["refused search", fixture("search-pin-denied.json"), /refused/],
    ["refused search in a stream", fixture("search-pin-denied.stream.jsonl"), /refused/],
    ["only other tools", fixture("tool-denied.json"), /no run/],
    ["only other tools in a stream", fixture("tool-denied.stream.jsonl"), /no run/],
    ["a fetch", fixture("fetch-ok.json"), /no run/],
    ["no statistics", { response: answer() }, /no run/],
    ["success of another call", stream(search[0], searchCall("b", QUERY)[1], says(answer()), END), /refused/],
    ["no grounding", apiResponse({ groundingMetadata: {} }), /no run/],
  ],
  gemini_error: [
    ["rate limit", fixture("api-error.stream.jsonl"), /rate limit/],
    ["turn limit", fixture("search-one-turn.stream.jsonl"), /turn limit/],
    ["no login", { error: { type: "Error", message: CANARY, code: 41 } }, /credentials/],
    ["API outage", { error: { code: 503, message: CANARY } }, /unavailable/],
    ["error beside an answer", { ...JSON.parse(cliJson(answer())), error: CANARY }, /withheld/],
    ["error event", stream(search, { type: "error", message: CANARY }, says(answer()), END), /withheld/],
  ],
  search_failed: [
    ["admitted", cliJson(answer({ search_success: false, results: null, error_message: CANARY })), /search_success/],
    ["blocked prompt", { promptFeedback: { blockReason: CANARY } }, /blocked/],
    ["blocked answer", apiResponse({ finishReason: CANARY }), /finishReason/],
    ["no candidate", { candidates: [] }, /no candidate/],
  ],
  malformed_output: [
    ["empty", " \n", /empty/],
    ["bytes", Buffer.from(cliJson(answer())), /bytes/],
    ["not JSON", CANARY, /not complete JSON/],
    ["a list", `["${CANARY}"]`, /not an object/],
    ["deep nesting", "[".repeat(500_000) + "]".repeat(500_000), /not an object/],
    ["an answer without its envelope", answer(), /neither/],
    ["prose", cliJson(`{${CANARY}}`), /not one complete JSON object/],
    ["two answers", cliJson(fenced + fenced), /more than one/],
    ["success as a string", cliJson(answer({ search_success: "true" })), /search_success is not true or false/],
    ["results as a string", cliJson(answer({ results: CANARY })), /results is not a list/],
    ["null result", withResults(null), /results\[0\]\.url is missing/],
    ["nested title", withResults(result(), result({ title: { [CANARY]: 1 } })), /results\[1\]\.title is not a string/],
    ["bad line", `${stream(search)}\n${CANARY}`, /line 3 is not JSON/],
    ["cut stream", stream(search, says(answer())), /cut short/],
    ["two runs", fixture("search-ok.stream.jsonl").repeat(2), /line 8 comes after/],
    ["reused id", stream(searchCall("a", CANARY), search, says(answer()), END), /same tool_id/],
    ["offset past the end", citing({ endIndex: 999 }), /endIndex/],
    ["offset inside a character", citing({ endIndex: 4 }), /inside a character/],
    ["unknown source", citing({ endIndex: 3 }, 1), /groundingChunkIndices\[0\]/],
  ],
  input_too_large: [
    ["in characters", cliJson(answer()).padEnd(MAX_OUTPUT_BYTES + 1), /2 MB/],
    ["in bytes only", withResults(result({ snippet: "茶".repeat(700_000) })), /2 MB/],
  ],
};

for (const [code, rows] of Object.entries(FAILURES)) {
  test.each(rows)(`${code}: %s`, (_, output, cause) => {
    const attempt = () => sanitizeSearch(output, { query: QUERY });
    expect(attempt).toThrow(GuardedError);
    expect(attempt).toThrow(cause);
    expect(attempt).toThrow(expect.objectContaining({ code, message: expect.not.stringMatching(/KUMQUAT|Mock/) }));
  });
}

test("output of exactly the limit is read", () => {
  const output = cliJson(answer());
  const padded = output + " ".repeat(MAX_OUTPUT_BYTES - Buffer.byteLength(output));
  expect(sanitizeSearch(padded, { query: QUERY }).verdict).toBe("safe");
});
