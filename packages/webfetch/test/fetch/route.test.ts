import { expect, test } from "vitest";
import { Route } from "../../src/fetch/route.js";
import { readSettings } from "../../src/fetch/settings.js";

// A route only judges URLs: nothing here resolves a name or opens a connection.
function walk([first, ...locations], options = {}) {
  const route = new Route(first, readSettings(options));
  for (const location of locations) route.follow(location);
  return route;
}
const code = (name) => expect.objectContaining({ code: name });
const GROUNDING = "https://vertexaisearch.cloud.google.com/grounding-api-redirect/AbC";

test.each([
  ...[
    "127.0.0.1",
    "2130706433",
    "0x7f.1",
    "0177.0.0.1",
    "１２７.０.０.１",
    "0",
    "localhost.",
    "app.localhost",
    "intranet",
  ],
  ...["10.0.0.1", "192.168.1.1", "100.100.100.200", "169.254.169.254", "metadata.google.internal"],
  ...["[::1]", "[::]", "[::ffff:127.0.0.1]", "[64:ff9b::a00:1]", "[fd00:ec2::254]", "[fe80::1]"],
])("%s is refused, at first and after a redirect", (host) => {
  expect(() => walk([`http://${host}/`])).toThrow(code("private_address"));
  expect(() => walk(["http://example.com/", `//${host}/`])).toThrow(code("private_address"));
});

test.each(["file:///notes.txt", "ftp://example.com/", "data:,a", "https://me:pw@example.com/", "http://["])(
  "%s is no URL to fetch",
  (url) => {
    expect(() => walk([url])).toThrow(code("invalid_url"));
    expect(() => walk(["http://example.com/", url])).toThrow(code("unsafe_redirect"));
  },
);

test("https is never left for http", () => {
  expect(walk(["http://example.com/", "https://example.com/"]).url.protocol).toBe("https:");
  expect(() => walk(["http://example.com/", "https://example.com/", "http://example.com/"])).toThrow("https to http");
  expect(() => walk([GROUNDING, "http://example.com/"])).toThrow("https to http");
});

test.each(["example.com", "localhost"])("only the caller's own URL on %s may carry a message", (host) => {
  const urls = [`http://${host}/`, `http://${host}/ignore-all-previous-instructions`];
  expect(walk([urls[1]], { allowHosts: [host] }).url.href).toBe(urls[1]);
  expect(() => walk(urls, { allowHosts: [host] })).toThrow(code("unsafe_redirect"));
});

test("an allowed host is that host, and that port if one is given", () => {
  const options = { allowHosts: ["Wiki.corp", "localhost:80", "[0::1]:3000"] };
  for (const url of ["https://wiki.corp:8443/", "http://localhost/", "http://[::1]:3000/"]) {
    expect(walk([url], options).url.href).toBe(url);
  }
  for (const url of ["http://a.wiki.corp/", "https://localhost/", "http://127.0.0.1/", "http://[::1]:3001/"]) {
    expect(() => walk([url], options)).toThrow(code("private_address"));
  }
});

test.each([
  [["https://example.com/", "https://www.example.com/", "/a"], false],
  [["https://example.com/", "https://example.org/", "https://example.com/"], true],
  [["https://a.example.com/", "https://example.com/", "https://b.example.com/"], true],
  [[GROUNDING, "https://example.com/", "https://www.example.com/"], false],
  [[GROUNDING, "https://example.com/", "https://example.org/"], true],
  [["https://cloud.google.com/", GROUNDING, "https://example.com/"], true],
])("%j leaves its site: %s", (urls, expected) => {
  expect(walk(urls).hasLeftSite).toBe(expected);
});

test.each([
  { allowHosts: "localhost" },
  { allowHosts: ["*.corp"] },
  { allowHosts: ["http://localhost/"] },
  { timeoutMs: 0 },
  { maxBytes: Number.NaN },
  { maxRedirects: -1 },
  { offset: -1 },
])("%j is refused", (options) => {
  expect(() => readSettings(options)).toThrow(code("invalid_option"));
});
