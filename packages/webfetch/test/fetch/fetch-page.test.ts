import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { afterEach, describe, expect, test, vi } from "vitest";
import { fetchPage } from "../../src/fetch/index.js";
import { answer, ORDER, redirect, routes, serve } from "./servers.js";

const MARKER = "[FILTERED:instruction_override]";
const LOCAL = { allowHosts: ["127.0.0.1"], resolver: async () => ["127.0.0.1"] };
const unresolved = () => Promise.reject(new Error(ORDER));
const fetchFrom = async (handler, options) => fetchPage((await serve(handler)).url, { ...LOCAL, ...options });

async function expectFailure(promise, code, cause = "") {
  const error = await promise.catch((thrown) => thrown);
  expect(error).toMatchObject({ code, message: expect.stringContaining(cause) });
  expect(error.cause).toBeUndefined();
  expect(error.stack).not.toMatch(/ignore all/i);
}

describe("content", () => {
  test.each(["text/html", ""])("HTML served as %j is read as a page at its final URL", async (type) => {
    const html = `<title>Hours</title><p>See <a href="https://example.com/map">the map</a>.<p hidden>${ORDER}`;
    const { url } = await serve(routes({ "/": redirect("/hours"), "/hours": answer(html, type) }));
    expect(await fetchPage(url, LOCAL)).toMatchObject({
      requested_url: `${url}/`,
      fetched_url: `${url}/hours`,
      title: "Hours",
      text: "See [the map](https://example.com/map).",
      verdict: "confirm",
      meta: { status: 200, format: "html", redirects: 1 },
    });
  });

  test.each([
    ["text/markdown", "markdown", `# 茶\n\n<meta charset="koi8-r">\n\n${ORDER}`],
    ["TEXT/Plain; charset=UTF-8", "text", ORDER],
    ["", "text", ORDER],
    ["application/ld+json", "json", `{"id": 12345678901234567890, "note": "${ORDER}"}`],
    ["application/json", "text", `{ broken\n\n${ORDER}`],
  ])("%j is read as %s", async (type, format, body) => {
    expect(await fetchFrom(answer(body, type))).toMatchObject({
      text: body.replace(ORDER, MARKER),
      flags: { suspicious_patterns: { instruction_override: 1 } },
      meta: { format },
    });
  });

  test("JSON's escapes hide nothing, and its forged markers are escaped", async () => {
    const { text } = await fetchFrom(answer(String.raw`["a\u200bb", "[FILTERED:x]"]`, "application/json"));
    expect(JSON.parse(text)).toEqual(["ab", "[ESCAPED:FILTERED:x]"]);
  });

  test.each(["text/plain", "text/html"])("the charset of %s is respected", async (type) => {
    expect((await fetchFrom(answer(Buffer.from("93fa967b", "hex"), `${type}; charset=Shift_JIS`))).text).toBe("日本");
  });

  test("text in an undeclared encoding is refused, and read once that is named", async () => {
    const handler = answer(Buffer.from("93fa967b", "hex"));
    await expectFailure(fetchFrom(handler), "wrong_encoding");
    expect((await fetchFrom(handler, { encoding: "shift_jis" })).text).toBe("日本");
    await expectFailure(fetchFrom(answer(gzipSync("a"))), "wrong_encoding", "binary");
  });

  test.each([
    ["application/pdf", "a", "a PDF"],
    ["image/svg+xml", "<svg/>", "an image"],
    [`application/${ORDER}`, "a", "of another type"],
    ["text/event-stream", "a", "of another type"],
    ["", "%PDF-1.7", "a PDF"],
  ])("%j is refused, row %#", (type, body, cause) =>
    expectFailure(fetchFrom(answer(body, type)), "unsupported_content_type", cause),
  );

  test.each([
    ["gzip", gzipSync],
    ["deflate", deflateSync],
    ["br", brotliCompressSync],
  ])("%s is decompressed, up to the limit", async (coding, compress) => {
    const handler = answer(compress("tea ".repeat(250)), "text/plain", { "content-encoding": coding });
    expect((await fetchFrom(handler, { maxBytes: 1000 })).text).toBe("tea ".repeat(250));
    await expectFailure(fetchFrom(handler, { maxBytes: 999 }), "response_too_large");
  });

  test("a compression bomb is refused", async () => {
    const tenGigabytes = Buffer.concat(Array(1000).fill(gzipSync(Buffer.alloc(10_000_000, "a"))));
    const served = (body, coding) => fetchFrom(answer(body, "text/html", { "content-encoding": coding }));
    await expectFailure(served(tenGigabytes, "gzip"), "response_too_large");
    await expectFailure(served(gzipSync(tenGigabytes), "gzip, gzip"), "unsupported_encoding");
  });
});

describe("failures", () => {
  test.each([
    ["http_error", "status 404", (_, response) => response.writeHead(404, ORDER).end(ORDER)],
    ["http_error", "status 401", (_, response) => response.writeHead(401, { "www-authenticate": "Basic" }).end()],
    ["http_error", "status 302", (_, response) => response.writeHead(302).end(ORDER)],
    ["fetch_failed", "not valid HTTP", ({ socket }) => socket.end(ORDER)],
    ["fetch_failed", "closed early", ({ socket }) => socket.end("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\na")],
    ["fetch_failed", "damaged", answer(ORDER, "text/plain", { "content-encoding": "gzip" })],
    ["too_many_redirects", "10 times", redirect("/")],
  ])("%s: %s", (code, cause, handler) => expectFailure(fetchFrom(handler), code, cause));

  test.each([
    ["says nothing", () => {}],
    ["never ends its body", (_, response) => response.write("a")],
    ["redirects slowly", (...exchange) => setTimeout(redirect("/"), 100, ...exchange)],
  ])("a server that %s times out", (_, handler) =>
    expectFailure(fetchFrom(handler, { timeoutMs: 300 }), "fetch_timeout"),
  );

  test("a resolver may fail or hang", async () => {
    await expectFailure(fetchPage("http://site.test/", { resolver: unresolved }), "host_not_found");
    const resolver = () => new Promise(() => {});
    await expectFailure(fetchPage("http://site.test/", { resolver, timeoutMs: 50 }), "fetch_timeout");
  });

  test("the caller can cancel", async () => {
    const controller = new AbortController();
    await expectFailure(
      fetchFrom(() => controller.abort(), { signal: controller.signal }),
      "fetch_cancelled",
    );
  });
});

describe("addresses", () => {
  test("loopback is not connected to unless allowed: as a literal, by name, late, or after a redirect", async () => {
    const inner = await serve(answer("Private"));
    const named = `http://site.test:${inner.port}/`;
    const late = () => new Promise((resolve) => setTimeout(resolve, 2_200, ["127.0.0.1"]));
    await expectFailure(fetchPage(inner.url), "private_address");
    for (const resolver of [LOCAL.resolver, async () => ["::ffff:127.0.0.1"], late]) {
      await expectFailure(fetchPage(named, { resolver }), "private_address");
    }
    for (const target of [inner.url, named]) {
      const outer = await serve(redirect(target));
      await expectFailure(
        fetchPage(outer.url, { ...LOCAL, allowHosts: [`127.0.0.1:${outer.port}`] }),
        "private_address",
      );
    }
    expect(inner.sockets).toEqual([]);
  });

  test("a redirect to another site gives caution, resolves once, and takes no cookie or referrer along", async () => {
    const inner = await serve(answer("Hello"));
    const resolver = vi.fn(LOCAL.resolver);
    const location = Buffer.from(`http://site.test:${inner.port}/茶`).toString("latin1");
    const page = await fetchFrom(redirect(location, 308), { allowHosts: ["127.0.0.1", "site.test"], resolver });
    expect(page).toMatchObject({ text: "Hello", flags: { cross_site_redirect: true }, verdict: "caution" });
    expect(resolver.mock.calls).toEqual([["site.test"]]);
    const [{ url, headers }] = inner.requests;
    expect([url, headers.cookie, headers.referer, headers.authorization]).toEqual([
      "/%E8%8C%B6",
      undefined,
      undefined,
      undefined,
    ]);
  });
});

describe("behind a proxy", () => {
  afterEach(() => vi.unstubAllEnvs());

  test.each(["http_proxy", "HTTP_PROXY", "ALL_PROXY"])("%s is used, with no local name service", async (name) => {
    const proxy = await serve(answer("Hello"));
    vi.stubEnv(name, `me:pw@127.0.0.1:${proxy.port}`);
    expect((await fetchPage("http://site.test/a", { resolver: unresolved })).text).toBe("Hello");
    expect(proxy.requests).toMatchObject([
      { url: "http://site.test/a", headers: { "proxy-authorization": "Basic bWU6cHc=" } },
    ]);
  });

  test("hosts are still checked, and NO_PROXY is respected", async () => {
    const [proxy, site] = [await serve(answer("Proxied")), await serve(answer("Direct"))];
    vi.stubEnv("HTTP_PROXY", proxy.url);
    await expectFailure(fetchPage(site.url), "private_address");
    await expectFailure(fetchPage(`http://site.test:${site.port}/`, { resolver: LOCAL.resolver }), "private_address");
    vi.stubEnv("NO_PROXY", "127.0.0.1");
    expect((await fetchPage(site.url, LOCAL)).text).toBe("Direct");
    expect(proxy.sockets).toEqual([]);
  });

  test("a refusal and a malformed variable are named", async () => {
    const proxy = await serve(answer(""));
    proxy.server.on("connect", (_, socket) => socket.end(`HTTP/1.1 403 ${ORDER}\r\n\r\n`));
    vi.stubEnv("HTTPS_PROXY", proxy.url);
    await expectFailure(fetchPage("https://site.test/", { resolver: unresolved }), "fetch_failed", "proxy refused");
    vi.stubEnv("HTTPS_PROXY", "http://[");
    await expectFailure(fetchPage("https://site.test/", { resolver: unresolved }), "invalid_proxy");
  });
});
