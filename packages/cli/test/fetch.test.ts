import { execFile } from "node:child_process";
import { createServer } from "node:https";
import { connect } from "node:net";
import { generate } from "selfsigned";
import { describe, expect, test } from "vitest";
import { answer, redirect, routes, serve } from "../../webfetch/test/fetch/servers.js";
import { BINARY, ORDER, writeFiles } from "./run.js";

const ALLOW = ["--allow-host", "127.0.0.1"];

/** Asynchronous, because the servers run in this process. */
function fetch(args, env = {}) {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [BINARY, "fetch", ...args],
      { env: { ...process.env, ...env } },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

test("one URL gives one result, or a report", async () => {
  const { url } = await serve(answer(`<title>Hours</title><p>Opens at nine.<p>${ORDER}`, "text/html"));
  const { status, stdout, stderr } = await fetch([url, ...ALLOW, "--fail-on", "confirm"]);
  expect({ status, stderr }).toEqual({ status: 5, stderr: "" });
  expect(JSON.parse(stdout)).toMatchObject({
    title: "Hours",
    text: "Opens at nine.\n\n[FILTERED:instruction_override]",
  });
  expect((await fetch([url, ...ALLOW, "--format", "text"])).stdout).toContain(
    "Verdict: confirm (instruction_override: 1)",
  );
});

test.each([
  [4, "private_address", []],
  [124, "fetch_timeout", [...ALLOW, "--timeout", "0.2"]],
  [2, "invalid_usage", ["--timeout", "soon"]],
  [2, "invalid_option", ["--allow-host", "*"]],
])("exit code %i: %s", async (status, code, args) => {
  const { url } = await serve(() => {});
  expect(await fetch([url, ...args])).toEqual({ status, stdout: "", stderr: expect.stringContaining(code) });
});

test("five URLs run at once, and a failure does not lose the rest", async () => {
  const waiting = [];
  const batches = [];
  const { url } = await serve(({ url: path }, response) => {
    if (waiting.push(() => response.writeHead(path === "/3" ? 500 : 200).end(path)) !== 5) return;
    // Time for a sixth request to arrive, if one were coming.
    setTimeout(() => {
      batches.push(waiting.length);
      for (const release of waiting.splice(0).reverse()) release();
    }, 200);
  });
  const paths = Array.from({ length: 10 }, (_, index) => `/${index}`);
  const { status, stdout, stderr } = await fetch([...paths.map((path) => url + path), ...ALLOW]);
  expect(JSON.parse(stdout).map(({ text, error }) => text ?? error.code)).toEqual(paths.with(3, "http_error"));
  expect({ status, batches, stderr }).toEqual({
    status: 1,
    batches: [5, 5],
    stderr: expect.stringContaining("URL 4: "),
  });
});

describe("https", () => {
  async function serveSecurely(handler) {
    const extensions = [{ name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }] }];
    const { cert, private: key } = await generate([{ name: "commonName", value: ORDER }], {
      algorithm: "sha256",
      extensions,
    });
    const { port } = await serve(handler, createServer({ cert, key }));
    return { port, url: `https://127.0.0.1:${port}`, trust: { NODE_EXTRA_CA_CERTS: writeFiles({ "ca.pem": cert }) } };
  }

  test("the certificate is checked, and a redirect to http is not followed", async () => {
    const plain = await serve(answer("Plain"));
    const { url, trust } = await serveSecurely(routes({ "/down": redirect(plain.url) }));
    expect(await fetch([url, ...ALLOW])).toMatchObject({ status: 1, stderr: expect.stringContaining("not trusted") });
    const { stdout } = await fetch([url, `${url}/down`, ...ALLOW], trust);
    expect(JSON.parse(stdout)).toMatchObject([{ text: "Hello" }, { error: { code: "unsafe_redirect" } }]);
    expect(plain.sockets).toEqual([]);
  });

  test("HTTPS_PROXY carries it through a tunnel", async () => {
    const { port, url, trust } = await serveSecurely(answer("Hello"));
    const proxy = await serve(answer("Proxy"));
    const tunnels = [];
    proxy.server.on("connect", (request, socket) => {
      tunnels.push(request.url);
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      const onward = connect(port, "127.0.0.1");
      for (const end of [socket, onward]) end.on("error", () => {});
      socket.pipe(onward).pipe(socket);
    });
    const { stdout, stderr } = await fetch([url, ...ALLOW], { ...trust, HTTPS_PROXY: proxy.url });
    expect([JSON.parse(stdout).text, tunnels, stderr]).toEqual(["Hello", [`127.0.0.1:${port}`], ""]);
  });
});

test.each([
  [ORDER, "[redacted]", "[redacted]"],
  ["Opens at nine.", "Hours", "Opens at nine."],
])("--redact withholds a page only under a confirm verdict: %s", async (body, title, text) => {
  const { url } = await serve(answer(`<title>Hours</title><p>${body}`, "text/html"));
  expect(JSON.parse((await fetch([url, ...ALLOW, "--redact"])).stdout)).toMatchObject({ title, text });
});
