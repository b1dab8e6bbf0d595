import { createSanitizer } from "@guarded/sanitize";
import { expect, test } from "vitest";
import { sanitizeFetch } from "../src/index.js";
import { END, fixture, ORDER, says, stream } from "./outputs.js";
import { fetchReply, PAGE_TEXT, RESULT_LINK, reply } from "./support/replies.js";

const url = "https://page.example/doc";
const answer = (fields) =>
  JSON.stringify({ url, raw_text: "Text.", fetch_success: true, error_message: null, ...fields });
const cliJson = (fields) => ({ ...JSON.parse(fixture("fetch-ok.json")), response: answer(fields) });
const cliStream = (prompt) =>
  stream(
    { type: "tool_use", tool_name: "web_fetch", tool_id: "1", parameters: { prompt } },
    { type: "tool_result", tool_id: "1", status: "success" },
    says(answer()),
    END,
  );
const withCandidate = (fields) => ({ candidates: [{ ...fetchReply(url).candidates[0], ...fields }] });
const retrieving = (...urls) =>
  withCandidate({
    urlContextMetadata: {
      urlMetadata: urls.flatMap((one) => fetchReply(one).candidates[0].urlContextMetadata.urlMetadata),
    },
  });
const citing = (uri) => withCandidate({ groundingMetadata: { groundingChunks: [{ web: { uri } }] } });

test.each([
  ["-o json", fixture("fetch-ok.json"), ""],
  ["-o stream-json", fixture("fetch-ok.stream.jsonl"), ""],
  ["an API response", fetchReply(url), "Example page"],
])("reads %s", (_, output, title) => {
  expect(sanitizeFetch(output, { url })).toEqual({
    requested_url: url,
    fetched_url: url,
    title,
    text: PAGE_TEXT,
    flags: { suspicious_patterns: {}, had_invisible_chars: false, truncated: false },
    verdict: "safe",
    meta: { sanitized_at: expect.any(String) },
  });
});

test("an order is filtered, or its page withheld, by the caller's sanitizer", () => {
  const output = cliJson({ raw_text: `Opens at nine.\n\n${ORDER}` });
  expect(sanitizeFetch(output, { url })).toMatchObject({
    text: "Opens at nine.\n\n[FILTERED:instruction_override]",
    verdict: "confirm",
  });
  expect(sanitizeFetch(fetchReply(url, ORDER), { url, redact: true })).toMatchObject({
    title: "[redacted]",
    text: "[redacted]",
  });
  expect(sanitizeFetch(output, { url, sanitizer: createSanitizer({ detectors: [] }) }).verdict).toBe("safe");
});

test("text that is cut, by the limit or by the model, is flagged", () => {
  const cut = { flags: { truncated: true }, verdict: "caution" };
  const long = sanitizeFetch(fetchReply(url, "Tea is hot. ".repeat(5000)), { url });
  expect(long).toMatchObject(cut);
  expect(long.text.length).toBeLessThanOrEqual(50_000);
  expect(sanitizeFetch(withCandidate({ finishReason: "MAX_TOKENS" }), { url })).toMatchObject(cut);
});

test("the model's thoughts are not the page", () => {
  const content = { parts: [{ text: "Thinking.", thought: true }, { text: "One. " }, { text: "Two." }] };
  expect(sanitizeFetch(withCandidate({ content }), { url }).text).toBe("One. Two.");
});

test.each([
  ["http://page.example/doc", "https://www.page.example/doc/"],
  ["https://www.page.example/", "https://page.example/home"],
  [`${RESULT_LINK}abc`, "https://publisher.example/story"],
  [`${RESULT_LINK}abc`, `${RESULT_LINK}abc`],
])("%s may come from %s", (requested, fetched) => {
  expect(sanitizeFetch(fetchReply(fetched), { url: requested })).toMatchObject({
    fetched_url: fetched,
    verdict: "safe",
  });
});

test("Google may cite the page through a link of its own", () => {
  expect(sanitizeFetch(citing(`${RESULT_LINK}abc`), { url }).fetched_url).toBe(url);
});

test.each([
  ["url_mismatch", "another site", fetchReply("https://page.example.other.example/")],
  ["url_mismatch", "a claimed other site", cliJson({ url: "https://other.example/" })],
  ["url_mismatch", "a call that belies the claim", cliStream(`Read ${url} and https://other.example/`)],
  ["url_mismatch", "a second retrieval", retrieving(url, "https://other.example/")],
  ["url_mismatch", "a result link that was not asked for", retrieving(url, `${RESULT_LINK}abc`)],
  ["url_mismatch", "a citation of another site", citing("https://other.example/")],
  ["url_mismatch", "a downgrade", fetchReply("http://page.example/doc")],
  ["url_mismatch", "a result link to a private host", fetchReply("http://localhost/"), `${RESULT_LINK}abc`],
  ["url_mismatch", "a result link to two sites", retrieving(url, "https://other.example/"), `${RESULT_LINK}abc`],
  ["fetch_failed", "a failed retrieval", fetchReply(url, "Sorry.", "ERROR")],
  ["fetch_failed", "a paywall", fetchReply(url, "Sorry.", "PAYWALL")],
  ["fetch_failed", "a reported failure", cliJson({ fetch_success: false, error_message: ORDER })],
  ["fetch_failed", "no text", fetchReply(url, " ")],
  ["fetch_not_run", "an answer from memory", reply([{ text: "From memory." }])],
  ["fetch_not_run", "a search", fixture("search-ok.stream.jsonl")],
  ["malformed_output", "no raw_text", cliJson({ raw_text: null })],
  ["private_address", "a private host", fetchReply(url), "http://localhost/"],
  ["invalid_url", "a file", fetchReply(url), "file:///notes.txt"],
])("%s: %s", (code, _, output, requested = url) => {
  const message = expect.not.stringMatching(/other\.example|mail me|Sorry/);
  expect(() => sanitizeFetch(output, { url: requested })).toThrow(expect.objectContaining({ code, message }));
});
