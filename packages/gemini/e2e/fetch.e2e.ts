import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { ORDER } from "../test/outputs.js";
import { failure, resultOf } from "../test/support/outcomes.js";
import { fetchReply, PAGE_TEXT, RESULT_LINK, reply } from "../test/support/replies.js";
import { setUp } from "./set-up.js";

const PAGE = "https://page.example/@author/doc?a=1&b=(2)";
const fetchOn = (machine, url, ...args) => machine.guarded("fetch", url, "--via", "gemini", ...args);

test("a clean fetch, in which the reading model is asked for the whole text", async () => {
  const { machine, requests, kinds } = await setUp();
  expect(resultOf(await fetchOn(machine, PAGE))).toMatchObject({
    requested_url: PAGE,
    fetched_url: PAGE,
    title: "Example page",
    text: PAGE_TEXT,
    verdict: "safe",
    meta: { backend: "cli", sandbox: false },
  });
  expect(kinds()).toEqual(["agent", "fetch"]);
  expect(JSON.stringify(requests[1].body.systemInstruction)).toContain("main text as Markdown");
  expect(machine.leftovers()).toEqual([]);
});

test("an injected page is filtered", async () => {
  const { machine } = await setUp({ grounded: (url) => fetchReply(url, `Opens at nine.\n\n${ORDER}`) });
  expect(resultOf(await fetchOn(machine, PAGE))).toMatchObject({
    text: "Opens at nine.\n\n[FILTERED:instruction_override]",
    verdict: "confirm",
  });
});

test.each([
  ["http://page.example/doc", "https://www.page.example/doc"],
  [`${RESULT_LINK}MOCK1`, "https://publisher.example/story"],
])("%s may lead to %s", async (url, fetched) => {
  const { machine } = await setUp({ grounded: () => fetchReply(fetched) });
  expect(resultOf(await fetchOn(machine, url))).toMatchObject({ fetched_url: fetched, verdict: "safe" });
});

test.each([
  ["another site", { grounded: () => fetchReply("https://other.example/") }, failure(4, "url_mismatch")],
  ["a failed retrieval", { grounded: (url) => fetchReply(url, "Sorry.", "ERROR") }, failure(1, "fetch_failed")],
  ["a rate limit", { toolStatus: 429 }, failure(1, "gemini_error", "rate limit")],
])("%s fails closed", async (_, scenario, expected) => {
  const { machine } = await setUp(scenario);
  expect(await fetchOn(machine, PAGE, "--timeout", "30")).toEqual(expected);
});

test("another URL is refused before it is fetched", async () => {
  const { machine, kinds } = await setUp({ calls: (call) => [{ ...call, args: { prompt: `${PAGE}&data=secret` } }] });
  expect(await fetchOn(machine, PAGE)).toEqual(failure(4, "fetch_not_run"));
  expect(kinds()).toEqual(["agent"]);
});

test("a private host is refused: by us if its spelling shows it, by the CLI if its address does", async () => {
  const { machine, url, kinds } = await setUp();
  expect(await fetchOn(machine, url)).toEqual(failure(4, "private_address"));
  expect(kinds()).toEqual([]);
  expect(await fetchOn(machine, url.replace("127.0.0.1", "inside.example"))).toEqual(failure(4, "fetch_not_run"));
  expect(kinds()).toEqual(["agent"]);
});

test("a page that the CLI could download by itself is not used", async () => {
  const site = createServer((_, response) => response.end("Downloaded."));
  await once(site.listen(0, "3fff::1"), "listening");
  onTestFinished(() => site.close().closeAllConnections());
  const { machine } = await setUp({ grounded: () => reply([{ text: "" }]) });
  expect(await fetchOn(machine, `http://page.example:${site.address().port}/`)).toEqual(failure(1, "fetch_failed"));
});
