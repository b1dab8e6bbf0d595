import { expect, test } from "vitest";
import { KEY, Machine } from "../../gemini/test/support/machine.js";
import { startMock } from "../../gemini/test/support/mock-api.js";
import { answer, serve } from "../../webfetch/test/fetch/servers.js";

const ALLOW = ["--allow-host", "127.0.0.1"];
const DENIED = { status: 4, stdout: "", stderr: expect.stringContaining("denied_by_policy") };

async function setUp(policy) {
  const api = await startMock();
  const machine = new Machine(api.url);
  if (policy) machine.write("home/.config/guarded/config.json", JSON.stringify({ policy }));
  return { machine, api, site: await serve(answer("Hello")) };
}

test("a query with a secret from the environment or the configuration is not sent", async () => {
  const { machine, api } = await setUp({ secrets: ["blue-heron-4471"] });
  for (const secret of [KEY, "blue-heron-4471"]) {
    const result = await machine.guarded("search", `what is ${secret}`, "--backend", "api");
    expect(result).toMatchObject(DENIED);
    expect(result.stderr).not.toContain(secret);
  }
  expect(api.requests).toEqual([]);
  expect((await machine.guarded("search", "green tea", "--backend", "api")).status).toBe(0);
});

test("a URL with a secret is not fetched, and the others are", async () => {
  const { machine, site } = await setUp();
  const leak = `${site.url}/?key=${KEY}`;
  expect(await machine.guarded("fetch", leak, ...ALLOW)).toMatchObject(DENIED);
  expect(site.sockets).toEqual([]);
  const { status, stdout } = await machine.guarded("fetch", leak, site.url, ...ALLOW);
  expect([status, JSON.parse(stdout)]).toMatchObject([4, [{ error: { code: "denied_by_policy" } }, { text: "Hello" }]]);
});

test("the deny list wins over --allow-host, and holds for --via gemini", async () => {
  const { machine, api, site } = await setUp({ denyHosts: ["127.0.0.1"] });
  expect(await machine.guarded("fetch", site.url, ...ALLOW)).toMatchObject(DENIED);
  expect(await machine.guarded("fetch", site.url, "--via", "gemini", "--backend", "api")).toMatchObject(DENIED);
  expect([site.sockets, api.requests]).toEqual([[], []]);
});

test("what is no web address stays a usage error", async () => {
  const { machine } = await setUp();
  expect(await machine.guarded("fetch", "not a url")).toMatchObject({ status: 2 });
});
