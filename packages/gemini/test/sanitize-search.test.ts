import { createSanitizer } from "@guarded/sanitize";
import { describe, expect, test } from "vitest";
import { checkQuery, sanitizeSearch } from "../src/index.js";
import { answer, cliJson, ORDER, QUERY, result, withResults } from "./outputs.js";

const read = (output, options = {}) => sanitizeSearch(output, { query: QUERY, ...options });
const MARKER = "[FILTERED:instruction_override]";

test("orders go from every field, and are counted together", () => {
  const results = [result({ title: ORDER, snippet: `Opens at nine.\n\n${ORDER}` })];
  const search = read(cliJson(answer({ query: ORDER, results })));
  expect(search).toMatchObject({
    reported_query: MARKER,
    results: [{ title: MARKER, snippet: `Opens at nine.\n\n${MARKER}` }],
    aggregate_flags: { suspicious_patterns: { instruction_override: 3 } },
    verdict: "confirm",
  });
  expect(search.results[0].title_flags.suspicious_patterns).toEqual({ instruction_override: 1 });
});

test("unknown fields never pass through", () => {
  const output = cliJson(answer({ note: "KUMQUAT", error_message: "KUMQUAT", results: [result({ KUMQUAT: 1 })] }));
  expect(JSON.stringify(read(output))).not.toContain("KUMQUAT");
});

test("unsafe URLs are counted and take none of the ten places", () => {
  const unsafe = [
    "javascript:alert(1)",
    "https://a:b@example.com/",
    "http://10.0.0.1/",
    `https://example.com/#${ORDER}`,
  ];
  const safe = Array.from({ length: 12 }, (_, index) => `HTTPS://Example.com:443/${index}`);
  const search = read(withResults(...[...unsafe, ...safe].map((url) => result({ url }))));
  expect(search.results.map(({ url }) => url)).toEqual(
    Array.from({ length: 10 }, (_, i) => `https://example.com/${i}`),
  );
  expect(search).toMatchObject({
    aggregate_flags: { filtered_unsafe_urls: 4, dropped_results: 2 },
    verdict: "confirm",
    meta: { result_count: 10 },
  });
});

test.each([
  ["dropped results", Array(11).fill(result())],
  ["an invisible character", [result({ title: "Ti\u200btle" })]],
  ["a long title", [result({ title: "tea ".repeat(76) })]],
])("%s alone gives caution", (_, results) => {
  expect(read(withResults(...results)).verdict).toBe("caution");
});

test("a long field is capped, and an order across the cap leaves nothing behind", () => {
  const [{ snippet, snippet_flags }] = read(withResults(result({ snippet: "Tea. ".repeat(397) + ORDER }))).results;
  expect(snippet.length).toBeLessThanOrEqual(2000);
  expect(snippet).not.toContain("Ignore");
  expect(snippet_flags.truncated).toBe(true);
});

test("the sanitizer option applies to fields and URLs", () => {
  const detect = ({ text }) => (text.includes("kumquat") ? [{ category: "fruit", start: 0, end: text.length }] : []);
  const sanitizer = createSanitizer({ detectors: [{ id: "fruit", detect }] });
  const output = withResults(result({ title: "kumquat" }), result({ url: "https://example.com/kumquat" }));
  expect(read(output, { sanitizer })).toMatchObject({
    results: [{ title: "[FILTERED:fruit]" }],
    aggregate_flags: { filtered_unsafe_urls: 1 },
  });
});

describe("redact", () => {
  const invisible = result({ title: "Ti\u200btle" });

  test("withholds only flagged fields under confirm", () => {
    expect(read(withResults(invisible, result({ snippet: ORDER })), { redact: true }).results).toMatchObject([
      { title: "[redacted]", snippet: "Text.", title_flags: { had_invisible_chars: true } },
      { title: "Title", snippet: "[redacted]" },
    ]);
  });

  test("withholds a flagged reported query", () => {
    expect(read(cliJson(answer({ query: ORDER })), { redact: true }).reported_query).toBe("[redacted]");
  });

  test("withholds nothing under caution", () => {
    expect(read(withResults(invisible), { redact: true }).results[0].title).toBe("Title");
  });
});

describe("the query", () => {
  test.each([
    [QUERY, " CAFE\u0301  CRÈME ", false],
    ["東京 ガイド 2026", "東京ｶﾞｲﾄﾞ\u3000２０２６", false],
    ["Straße", "STRASSE", false],
    [QUERY, "cafe creme", true],
    [QUERY, `${QUERY} password`, true],
    [QUERY, "", true],
  ])("%j against %j: mismatch is %s", (query, claimed, mismatch) => {
    expect(read(cliJson(answer({ query: claimed })), { query }).aggregate_flags.query_mismatch).toBe(mismatch);
  });

  test.each([undefined, "", " \u3000", "a".repeat(1001), "a\nb", "a\u2028b", "a\u200bb", "\uFEFFa", "\u001b[31ma"])(
    "is refused, row %#",
    (query) => {
      expect(() => read(withResults(), { query })).toThrow(expect.objectContaining({ code: "invalid_query" }));
    },
  );

  test.each(["🍵".repeat(1000), "👩\u200d💻 jobs", ORDER, '$(date) "x" @me'])("is accepted, row %#", (query) => {
    expect(() => checkQuery(query)).not.toThrow();
  });
});
