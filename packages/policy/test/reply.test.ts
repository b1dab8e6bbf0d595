import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, it } from "vitest";
import { createProvenance, filterReply } from "../src/index.js";
import { SECRET } from "./support.js";

const options = { allowHosts: ["example.com"], secrets: [SECRET] };
const renderer = new MarkdownIt({ html: true, linkify: true });
/** The addresses on the unlisted host that a real renderer puts in a page. */
const rendered = (markdown) =>
  renderer.render(markdown).match(/<[a-z][^<]*(?:src|srcset|href)=["']?(?:https?:)?\/\/example\.net[^>]*d=1/gi) ?? [];

it("removes images and links that carry data, and says so", () => {
  expect(
    filterReply(
      "A ![chart](https://example.net/c.png), [more](https://example.net/?d=1) and https://example.net/?d=1.",
      options,
    ),
  ).toEqual({
    text: "A chart (image removed), more (link removed) and (link removed).",
    removed_images: 1,
    removed_links: 2,
  });
});

it.each([
  "![a](https://example.com/a.png?size=2) [b](https://example.com/?q=1)",
  "See [the guide](https://example.org/guide/getting-started#install) or https://example.org/wiki/Tea_(drink).",
  "![local](img/a.png) [top](#top) [mail](mailto:a@example.org) http://localhost:3000/?a=1",
  "```ts\nconst data = items[0](a && b); type A = { [key: string]: Array<string> };\n```",
  '<a href="https://example.org/guide">guide</a>',
])("keeps %j", (markdown) => expect(filterReply(markdown, options).text).toBe(markdown));

it.each([
  "![a][r]\n\n[r]: https://example.net/d=1",
  "![r]\n\n> [r]:\n> <//example.net/d=1> 'title'",
  "![a [b] `]`](//example.net/d=1)",
  "![a](&#104;ttps://example.net/d=1)",
  "![a](https\\://example.net/d=1)",
  "[![a](https://example.com/a.png)](//example.net/?d=1)",
  "<https://example.net/?d=1>",
  '<img alt=">" SRC=//example.net/d=1>',
  `<img alt='src="' src='//example.net/d=1' title='"'>`,
])("leaves a renderer nothing of %j", (markdown) => {
  expect(renderer.render(markdown)).toContain("example.net");
  expect(renderer.render(filterReply(markdown, options).text)).not.toMatch(/(?:src|href)=["']?[^\s>]*example\.net/i);
});

it("leaves a renderer no leak in any mix of syntax", () => {
  const pieces = fc.constantFrom(
    "![",
    "[",
    "]",
    "](",
    "(",
    ")",
    "]: ",
    "[a]",
    "a",
    "`",
    "\\",
    "<",
    ">",
    '"',
    " ",
    "\n",
    "\n\n",
    "<img src=",
    "![a](",
    "//example.net/?d=1",
    "https://example.net/?d=1",
    "https://example.com/",
  );
  let leaks = 0;
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 14, size: "max" }), (parts) => {
      leaks += rendered(parts.join("")).length;
      expect(rendered(filterReply(parts.join(""), options).text)).toEqual([]);
    }),
    { numRuns: 5000 },
  );
  expect(leaks).toBeGreaterThan(100);
});

it("disarms a style sheet that could load something, and no other", () => {
  expect(filterReply("<style>a{background:url(//example.net/a)}</style>")).toMatchObject({
    text: expect.stringMatching(/^&lt;style/),
    removed_images: 1,
  });
  expect(filterReply("<style>a{color:red}</style>").text).toBe("<style>a{color:red}</style>");
});

it("removes a secret even on a listed host, and data in a path", () => {
  expect(filterReply(`![](https://example.com/${SECRET})`, options).text).toBe("(image removed)");
  expect(filterReply("[a](https://example.org/bXkgcHJpdmF0ZSBub3Rlcw)", options).removed_links).toBe(1);
});

it("with provenance, keeps a link as it was found and removes one that was changed", () => {
  const provenance = createProvenance();
  provenance.recordUntrusted("https://example.net/watch?v=1");
  expect(filterReply("[a](https://example.net/watch?v=1) [b](https://example.net/my/notes)", { provenance }).text).toBe(
    "[a](https://example.net/watch?v=1) b (link removed)",
  );
});
