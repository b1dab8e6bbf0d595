import { expect, test } from "vitest";
import { isGroundingRedirector, isSameSite } from "../../src/url/index.js";

test.each([
  ["http://example.com/a", "https://EXAMPLE.com.:8443/b", true],
  ["https://example.com", "https://www.example.com", true],
  ["https://www.example.co.jp", "https://docs.example.co.jp", true],
  ["https://例え.jp", "https://xn--r8jz45g.jp", true],
  ["http://127.0.0.1:1", "http://0x7f.1:2", true],
  ["https://a.github.io", "https://b.github.io", false],
  ["https://one.co.uk", "https://two.co.uk", false],
  ["https://example.com", "https://badexample.com", false],
  ["https://example.com", "https://example.com.other.org", false],
  ["https://example.com", "https://example.com@other.org", false],
  ["https://www.com", "https://example.com", false],
  ["http://127.0.0.1", "http://127.1.0.1", false],
  ["no url", "no url", false],
  ["data:,a", "data:,a", false],
])("%s and %s are one site: %s", (one, other, expected) => {
  expect([isSameSite(one, other), isSameSite(other, one)]).toEqual([expected, expected]);
});

test.each([
  ["https://vertexaisearch.cloud.google.com/grounding-api-redirect/AbC", true],
  ["http://vertexaisearch.cloud.google.com/grounding-api-redirect/AbC", false],
  ["https://vertexaisearch.cloud.google.com:8443/grounding-api-redirect/AbC", false],
  ["https://vertexaisearch.cloud.google.com/grounding-api-redirect/../other", false],
  ["https://vertexaisearch.cloud.google.com.example.com/grounding-api-redirect/AbC", false],
  ["https://example.com/grounding-api-redirect/AbC", false],
  ["no url", false],
])("%s is the grounding redirector: %s", (url, expected) => {
  expect(isGroundingRedirector(url)).toBe(expected);
});
