import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { compareWordPairs } from "../../../bench/src/pages/word-pairs.js";
import { sanitizePage } from "../src/index.js";

const PAGES = new URL("fixtures/pages/", import.meta.url);
const read = (name, file) => readFileSync(new URL(`${name}/${file}`, PAGES), "utf8");

describe("the main content", () => {
  it.each(readdirSync(PAGES))("of %s", (name) => {
    const { text, verdict } = sanitizePage(read(name, "source.html"), { url: "https://example.com/" });
    const { recall, precision } = compareWordPairs(text, read(name, "expected.txt"));
    expect(recall).toBeGreaterThanOrEqual(0.98);
    expect(precision).toBeGreaterThanOrEqual(0.9);
    expect(verdict).toBe("safe");
  });

  it("gives way to the whole page on request", () => {
    const html = read("news-semantic", "source.html");
    for (const furniture of ["Crosswords", "Curlew", "Privacy notice", "Rowing club"]) {
      expect(sanitizePage(html).text).not.toContain(furniture);
      expect(sanitizePage(html, { wholePage: true }).text).toContain(furniture);
    }
  });

  it("is the menu on a page that has nothing else", () => {
    expect(sanitizePage('<nav><a href="/a">Ferries</a></nav>').text).toBe("Ferries");
  });
});
