import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sanitizePage } from "../src/index.js";
import { HOSTILE_PAGES } from "./hostile-pages.js";
import { STYLE_VARIANTS } from "./style-variants.js";

describe.each(Object.entries(HOSTILE_PAGES))("pages that end in %s", (code, pages) => {
  it.each(Object.entries(pages))("%s", (_, write) => {
    const read = () => sanitizePage(write(), { url: "https://example.com/" });
    if (code === "result") expect(read().text).toContain("Ferry");
    else expect(read).toThrow(expect.objectContaining({ code }));
  });
});

it("reads broken markup and CSS without an error", () => {
  const source = fc.constantFrom(...STYLE_VARIANTS.map(({ html }) => html));
  const spliced = fc
    .tuple(source, fc.nat(120), source, fc.nat(60))
    .map(([a, end, b, start]) => a.slice(0, end) + b.slice(start));
  fc.assert(
    fc.property(spliced, (html) => {
      expect(sanitizePage(`<h1>Ferry</h1>${html}`).meta.offset).toBe(0);
    }),
    { numRuns: 3000 },
  );
});

it.each([undefined, 5, {}])("refuses %j as a page", (html) => {
  expect(() => sanitizePage(html)).toThrow(expect.objectContaining({ code: "invalid_input" }));
});
