import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import {
  classifyAddress,
  findBareUrls,
  findUrls,
  PRIVATE_RANGES,
  parseWebUrl,
  registeredDomain,
} from "../../src/url/core/index.js";

it("finds URLs without the punctuation around them", () => {
  const text = "See (https://a.example/x_(y)), [b](http://b.example/?u=http://c.example).「https://d.example/茶」";
  expect(findUrls(text).map((url) => url.text)).toEqual([
    "https://a.example/x_(y)",
    "http://b.example/?u=http://c.example",
    "https://d.example/茶",
  ]);
});

it("finds hosts without a scheme, and not mail addresses or code", () => {
  const text =
    "Go to example.com, a.museum/b or 10.0.0.1:80. Mail a@example.org; call config.load or file.to(1) in 1.2.3.";
  expect(findBareUrls(text).map((url) => url.text)).toEqual(["example.com", "a.museum/b", "10.0.0.1:80"]);
});

it("tells a port from a scheme", () => {
  expect(["localhost:3000/a", "mailto:a@example.com"].map((text) => parseWebUrl(text).href)).toEqual([
    "http://localhost:3000/a",
    "mailto:a@example.com",
  ]);
});

it("reduces a host to its registered domain", () => {
  expect(["a.b.example.com", "www.example.co.jp", "10.0.0.1"].map(registeredDomain)).toEqual([
    "example.com",
    "example.co.jp",
    "10.0.0.1",
  ]);
});

it.each(PRIVATE_RANGES)("classifies %s as private", (range) =>
  expect(classifyAddress(range.split("/")[0])).toBe("private"),
);

it("loads, once built, neither the sanitizer nor another package", () => {
  const sources = new Map();
  const read = (url) => {
    const source = readFileSync(url, "utf8");
    sources.set(url.href, source);
    for (const [, path] of source.matchAll(/^(?:import|\} from|import .* from) "([^"]+)";$/gm))
      read(new URL(path, url));
  };
  read(new URL("../../dist/url/core/index.js", import.meta.url));
  const all = [...sources.values()].join("");
  expect(all).toContain("function classifyHost");
  expect(all).not.toContain("createSanitizer");
});
