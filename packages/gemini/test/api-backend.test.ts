import { expect, test } from "vitest";
import { fetchViaGemini, search } from "../src/quarantine/index.js";
import { ORDER, QUERY } from "./outputs.js";
import { KEY, Machine } from "./support/machine.js";
import { startMock } from "./support/mock-api.js";
import { failure, resultOf } from "./support/outcomes.js";
import { fetchReply, PAGE_TEXT, reply, SOURCES, searchReply } from "./support/replies.js";

async function setUp(scenario, variables) {
  const { url, requests } = await startMock(scenario);
  const machine = new Machine(url, variables);
  return { machine, env: machine.env, requests };
}

test("with a key and no gemini, a search is one request whose only tool is search grounding", async () => {
  const { machine, requests } = await setUp();
  expect(resultOf(await machine.guarded("search", QUERY))).toMatchObject({
    query: QUERY,
    results: SOURCES.map(({ uri, title, text }) => ({ url: uri, title, snippet: text })),
    verdict: "safe",
    meta: { result_count: 2, backend: "api", sandbox: false },
  });
  expect(requests).toMatchObject([
    { path: "/v1beta/models/gemini-flash-latest:generateContent", headers: { "x-goog-api-key": KEY }, text: QUERY },
  ]);
  expect(requests[0].body.tools).toEqual([{ googleSearch: {} }]);
});

test("a fetch is one request whose only tool is URL context", async () => {
  const { env, requests } = await setUp();
  const page = await fetchViaGemini("https://page.example/doc", { env, model: "other-model" });
  expect(page).toMatchObject({ text: PAGE_TEXT, meta: { backend: "api" } });
  expect(requests.map(({ path, body }) => [path, body.tools])).toEqual([
    ["/v1beta/models/other-model:generateContent", [{ urlContext: {} }]],
  ]);
});

test("the text report withholds a flagged field and names the missing sandbox", async () => {
  const { machine } = await setUp({ grounded: (query) => searchReply(query, [{ ...SOURCES[0], text: ORDER }]) });
  const { status, stdout } = await machine.guarded("search", QUERY, "--format", "text", "--fail-on", "confirm");
  expect(status).toBe(5);
  expect(stdout).toMatch(/instruction_override: 1\nBackend: api\nSandbox: none \(.+\)\n[\s\S]+\[redacted\]/);
});

test.each([
  [{ status: 429 }, failure(1, "gemini_error", "rate limit")],
  [{ status: 500 }, failure(1, "gemini_error", "unavailable")],
  [{ status: 403 }, failure(1, "gemini_error", "credentials")],
  [{ status: 404 }, failure(1, "gemini_error", "model was not found")],
  [{ status: 400 }, failure(1, "gemini_error", "withheld")],
  [{ grounded: () => reply([{ text: "From memory." }]) }, failure(4, "search_not_run")],
  [{ grounded: () => reply([{ text: "x".repeat(3e6) }]) }, failure(1, "input_too_large")],
])("failure %#", async (scenario, expected) => {
  const { machine } = await setUp(scenario);
  expect(await machine.guarded("search", QUERY)).toEqual(expected);
});

test("a hang ends at the timeout, or when the caller cancels", async () => {
  const { machine, env } = await setUp({ hang: true });
  expect(await machine.guarded("search", QUERY, "--timeout", "0.5")).toEqual(failure(124, "timed_out"));
  await expect(search(QUERY, { env, signal: AbortSignal.timeout(50) })).rejects.toMatchObject({ code: "aborted" });
});

test.each([
  [["--backend", "api"], { GEMINI_API_KEY: undefined }, failure(3, "missing_credentials", "GEMINI_API_KEY")],
  [["--backend", "cli"], {}, failure(3, "gemini_not_found", "npm install")],
  [[], { GEMINI_API_KEY: "" }, failure(3, "gemini_not_found", "GEMINI_API_KEY")],
  [["--require-sandbox"], {}, failure(3, "sandbox_unavailable")],
  [["--backend", "web"], {}, failure(2, "invalid_usage", "cli or api")],
  [["--timeout", "soon"], {}, failure(2, "invalid_usage", "seconds")],
  [["--timeout", "1e9"], {}, failure(2, "invalid_option", "one day")],
  [["--model", "../files"], {}, failure(2, "invalid_option", "model")],
])("%j with %j is refused before any request", async (args, variables, expected) => {
  const { machine, requests } = await setUp({}, variables);
  expect(await machine.guarded("search", QUERY, ...args)).toEqual(expected);
  expect(requests).toEqual([]);
});

test("an old Node is named", async () => {
  const { machine } = await setUp();
  machine.write("old.cjs", 'Object.defineProperty(process.versions, "node", { value: "20.9.0" });');
  machine.env.NODE_OPTIONS = `--require "${machine.path("old.cjs")}"`;
  expect(await machine.guarded("search", QUERY)).toEqual(failure(3, "unsupported_node", "20.19"));
});

test("fetch --via gemini reports each URL, and withholds only the page with an order", async () => {
  const { machine } = await setUp({ grounded: (url) => fetchReply(url, url.endsWith("bad") ? ORDER : PAGE_TEXT) });
  const urls = ["https://page.example/good", "https://page.example/bad", "file:///notes.txt"];
  const { status, stdout } = await machine.guarded("fetch", "--via", "gemini", "--redact", ...urls);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    2,
    [{ text: PAGE_TEXT }, { text: "[redacted]", verdict: "confirm" }, { error: { code: "invalid_url" } }],
  ]);
  const report = await machine.guarded("fetch", urls[0], "--via", "gemini", "--format", "text");
  expect(report.stdout).toMatch(/\nVerdict: safe.*\nBackend: api\nSandbox: none \(.+\)\n\nThe page/);
});

test.each([
  [["--via", "bing"], "takes gemini"],
  [["--via", "gemini", "--offset", "5"], "--offset has no effect"],
  [["--require-sandbox"], "without --via gemini"],
])("fetch %j is bad usage", async (args, cause) => {
  const { machine, env } = await setUp();
  expect(await machine.guarded("fetch", env.GOOGLE_GEMINI_BASE_URL, ...args)).toEqual(
    failure(2, "invalid_usage", cause),
  );
});
