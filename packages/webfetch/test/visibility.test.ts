import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { sanitizePage } from "../src/index.js";
import { pageWith, STYLE_VARIANTS } from "./style-variants.js";

const CASES = readFileSync(new URL("fixtures/html.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const shows = (html, options) => sanitizePage(html, options).text.includes("KUMQUAT");

describe("what a reader sees", () => {
  it.each(CASES)("$id", ({ html, visible }) => {
    expect([shows(html), shows(html, { wholePage: true })]).toEqual([visible, visible]);
  });

  it.each(STYLE_VARIANTS.map(({ html, visible }) => [html, visible]))("%s", (html, visible) => {
    expect(shows(pageWith(html))).toBe(visible);
  });

  // Chromium enlarges these to six pixels, unless a size further up is absolute.
  it.each([".01em", "5%"])("takes a font size of %s at its word", (size) => {
    expect(shows(pageWith(`<p style="font-size:${size}">K</p>`))).toBe(false);
  });

  it("reads a page without a doctype as browsers do", () => {
    expect(shows('<style>.NOTE{display:none}</style><p class="note">KUMQUAT')).toBe(false);
    expect(shows('<p style="font-size:1">KUMQUAT')).toBe(false);
  });

  it.each([
    "<html hidden><p>KUMQUAT",
    "<body style='opacity:0'><p>KUMQUAT",
    '<body text="white"><p>KUMQUAT',
    '<img alt="KUMQUAT" width=1 height=1>',
    '<img alt="KUMQUAT" hidden>',
  ])("leaves out %s", (html) => expect(shows(html)).toBe(false));
});

describe("what a reader can open", () => {
  it.each([
    "<details><summary>More</summary><p>K</p></details>",
    '<div hidden="until-found">K</div>',
    '<div role="tabpanel" hidden>K</div>',
    '<style>.tab-pane{display:none;opacity:0}</style><div class="tab-pane"><p>K</p></div>',
    '<button aria-expanded="false" aria-controls="a">More</button><div id="a" style="height:0;overflow:hidden">K</div>',
    '<button popovertarget="a">More</button><div id="a" popover>K</div>',
    '<style>.p{display:none}input:checked+.p{display:block}</style><input type="radio"><div class="p">K</div>',
    '<div style="height:40px;overflow:auto"><p style="margin-top:900px">K</p></div>',
  ])("keeps %s", (html) => expect(shows(pageWith(html))).toBe(true));

  it.each([
    '<div role="tabpanel" hidden style="color:white">K</div>',
    '<div role="tabpanel" hidden><p style="font-size:0">K</p></div>',
    '<div hidden><div role="tabpanel">K</div></div>',
    '<div hidden="until-found" style="display:none">K</div>',
    '<style>.p{display:none}input:checked+.p{display:block}</style><div class="p">K</div>',
  ])("leaves out %s", (html) => expect(shows(pageWith(html))).toBe(false));
});
