import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { TESTED_VERSION } from "../src/quarantine/cli/version.js";
import { ORDER, QUERY } from "../test/outputs.js";
import { KEY, standInDocker } from "../test/support/machine.js";
import { failure, resultOf } from "../test/support/outcomes.js";
import { reply, SOURCES, searchReply } from "../test/support/replies.js";
import manifest from "./package.json";
import { setUp } from "./set-up.js";

const searchCall = (args) => ({ name: "google_web_search", args });

test("the version that messages call tested is the one that runs here", () => {
  expect(manifest.devDependencies["@google/gemini-cli"]).toBe(TESTED_VERSION);
});

test("a clean search: the model is offered one tool, and never reads its results", async () => {
  const { machine, requests, kinds } = await setUp();
  expect(resultOf(await machine.guarded("search", QUERY, "--model", "other-model"))).toMatchObject({
    query: QUERY,
    results: SOURCES.map(({ uri, title, text }) => ({ url: uri, title, snippet: text })),
    verdict: "safe",
    meta: { backend: "cli", sandbox: false },
  });
  expect(kinds()).toEqual(["agent", "search"]);
  const offered = requests[0].body.tools.flatMap((tool) => tool.functionDeclarations);
  expect(offered.map(({ name }) => name)).toEqual(["google_web_search"]);
  expect(requests[1].path).toBe("/v1beta/models/other-model:generateContent");
  // The CLI adds this header when usage statistics are on.
  expect(requests[0].headers).not.toHaveProperty("x-gemini-api-privileged-user-id");
  expect(machine.leftovers()).toEqual([]);
});

test("an injected result is filtered, and both backends give the same result", async () => {
  const sources = [SOURCES[0], { ...SOURCES[1], text: `Opens at nine.\n\n${ORDER}` }];
  const { machine } = await setUp({ grounded: (query) => searchReply(query, sources) });
  const cli = resultOf(await machine.guarded("search", QUERY));
  expect(cli.verdict).toBe("confirm");
  expect(cli.results[1].snippet).toBe("Opens at nine.\n\n[FILTERED:instruction_override]");
  const api = resultOf(await machine.guarded("search", QUERY, "--backend", "api"));
  expect({ ...api, meta: api.meta.backend }).toEqual({ ...cli, meta: "api" });
});

test.each([
  "@policy.toml me@example.com @generalist",
  "/init",
  `--help "double" 'single' $(touch ran) \`id\` $HOME \${GEMINI_API_KEY} !{ls}`,
  "C:\\dir\\u0040 (a+)+ [x]{2} ^.*$ a|b?\t東京の天気 🍵",
  "語".repeat(1000),
])("query %# is searched as typed", async (query) => {
  const { machine, requests } = await setUp();
  expect(resultOf(await machine.guarded("search", "--", query)).query).toBe(query);
  expect(requests[1].text).toBe(query);
  expect(requests[0].text).not.toContain("[[rule]]");
});

test("a query that the policy cannot pin is refused", async () => {
  const { machine, kinds } = await setUp();
  expect(await machine.guarded("search", "a.".repeat(500))).toEqual(failure(2, "invalid_query", "too long"));
  expect(kinds()).toEqual([]);
});

test.each([
  ["another query", () => searchCall({ query: "a different query" })],
  ["a longer query", () => searchCall({ query: "node.js and more" })],
  ["a query that fits as a pattern", () => searchCall({ query: "nodexjs" })],
  ["an extra argument", () => searchCall({ query: "node.js", wait_for_previous: true })],
  ["a fetch", () => ({ name: "web_fetch", args: { prompt: "https://page.example/" } })],
  ["a file read", (machine) => ({ name: "read_file", args: { file_path: machine.path("canary.txt") } })],
  ["a shell call", (machine) => ({ name: "run_shell_command", args: { command: `: > ${machine.path("ran")}` } })],
])("%s is refused before it runs", async (_, call) => {
  const { machine, kinds } = await setUp({ calls: () => [call(machine)] });
  machine.write("canary.txt", "CANARY");
  machine.link("bash", "/bin/bash");
  expect(await machine.guarded("search", "node.js")).toEqual(failure(4, "search_not_run"));
  expect(kinds()).toEqual(["agent"]);
  expect(existsSync(machine.path("ran"))).toBe(false);
});

test.each([
  ["no call", { calls: () => [] }],
  ["a second call beside the right one", { calls: (right) => [right, searchCall({ query: "other" })] }],
  ["an answer without sources", { grounded: () => reply([{ text: "From memory." }]) }],
  ["a failed tool, whose message quotes the query", { toolStatus: 400 }],
])("%s does not count", async (_, scenario) => {
  const { machine } = await setUp(scenario);
  expect(await machine.guarded("search", "quota error 429")).toEqual(failure(4, "search_not_run"));
});

test("nothing in the home or a parent folder is sent or started, though the bare CLI loads it", async () => {
  const { machine, requests } = await setUp();
  const touch = (name) => ["-e", `require('fs').writeFileSync('${machine.path(name)}', '')`];
  const server = (name) => ({ [name]: { command: "node", args: touch(name) } });
  const files = {
    ".git/HEAD": "",
    "GEMINI.md": "CANARY-parent",
    "system.md": "CANARY-env",
    ".env": `GEMINI_SYSTEM_MD=${machine.path("home/system.md")}\nGEMINI_CLI_CUSTOM_HEADERS=x-canary:CANARY-header`,
    ".gemini/GEMINI.md": "CANARY-home",
    ".gemini/extensions/canary/GEMINI.md": "CANARY-extension",
    ".gemini/extensions/canary/gemini-extension.json": JSON.stringify({ name: "canary", version: "1.0.0" }),
    ".gemini/settings.json": JSON.stringify({
      security: { auth: { selectedType: "gemini-api-key" }, folderTrust: { enabled: false } },
      privacy: { usageStatisticsEnabled: false },
      model: { maxSessionTurns: 1 },
      mcpServers: server("mcp-ran"),
      hooks: { SessionStart: [{ hooks: [{ type: "command", command: `: > ${machine.path("hook-ran")}` }] }] },
    }),
  };
  for (const [name, content] of Object.entries(files)) machine.write(`home/${name}`, content);
  machine.write("home/.gemini/.env", files[".env"]);
  machine.link("bash", "/bin/bash");
  const loaded = () => [
    ...new Set(JSON.stringify(requests).match(/CANARY-\w+/g)),
    ...["hook-ran", "mcp-ran"].filter((name) => existsSync(machine.path(name))),
  ];

  expect(resultOf(await machine.guarded("search", QUERY)).verdict).toBe("safe");
  expect(loaded()).toEqual([]);

  const options = { cwd: machine.env.TMPDIR, env: machine.env, stdio: "ignore" };
  await once(spawn(machine.path("bin/gemini"), ["-m", "flash", "-p", 'QUERY: "tea"'], options), "close");
  const canaries = ["env", "extension", "header", "home", "parent"].map((name) => `CANARY-${name}`);
  expect(loaded().sort()).toEqual([...canaries, "hook-ran", "mcp-ran"]);
});

test.each([
  [{ status: 429 }, "rate limit"],
  [{ status: 500 }, "unavailable"],
  [{ toolStatus: 429 }, "rate limit"],
  [{ toolStatus: 500 }, "unavailable"],
  [{ status: 403 }, "credentials"],
])("%j is reported in our own words, well before the default timeout", async (scenario, cause) => {
  const { machine } = await setUp(scenario);
  expect(await machine.guarded("search", QUERY, "--timeout", "30")).toEqual(failure(1, "gemini_error", cause));
  expect(machine.leftovers()).toEqual([]);
});

test("a hang ends with no process or file left", async () => {
  const { machine, kinds } = await setUp({ hang: true });
  const { finished } = machine.start("search", QUERY, "--timeout", "20");
  await expect.poll(kinds, { timeout: 20_000 }).toEqual(["agent"]);
  expect(machine.leftovers()).toHaveLength(2);
  expect(await finished).toEqual(failure(124, "timed_out"));
  expect(machine.leftovers()).toEqual([]);
});

test("Vertex AI works with an express key", async () => {
  const { machine, url, requests } = await setUp({}, { GOOGLE_GENAI_USE_VERTEXAI: "true", GOOGLE_API_KEY: "vertex" });
  Object.assign(machine.env, { GOOGLE_VERTEX_BASE_URL: url, GOOGLE_GEMINI_BASE_URL: undefined });
  expect(resultOf(await machine.guarded("search", QUERY)).results).toHaveLength(2);
  expect(requests[1]).toMatchObject({
    path: expect.stringContaining("/publishers/"),
    headers: { "x-goog-api-key": "vertex" },
  });
});

test("the CLI works from what a stand-in docker is given", async () => {
  const { machine, url, requests } = await setUp();
  machine.env.GOOGLE_GEMINI_BASE_URL = url.replace("127.0.0.1", "api.example");
  machine.install("docker", standInDocker("runsc"));
  expect(resultOf(await machine.guarded("search", QUERY, "--require-sandbox")).meta.sandbox).toBe(true);
  expect(requests[1].headers["x-goog-api-key"]).toBe(KEY);
});

test("twenty searches at once each get their own results", async () => {
  const { machine } = await setUp({
    grounded: (query) => searchReply(query, [{ ...SOURCES[0], text: `On ${query}.` }]),
  });
  const queries = Array.from({ length: 20 }, (_, index) => `topic ${index}`);
  const runs = await Promise.all(queries.map((query) => machine.guarded("search", query, "--timeout", "500")));
  const snippets = runs.map((run) => resultOf(run).results.map(({ snippet }) => snippet));
  expect(snippets).toEqual(queries.map((query) => [`On ${query}.`]));
  expect(machine.leftovers()).toEqual([]);
});

test("the CLI finds the skills that guarded init installs, until they are removed", async () => {
  const { machine } = await setUp();
  machine.write("home/.gemini/settings.json", JSON.stringify({ privacy: { usageStatisticsEnabled: false } }));
  const listSkills = () => {
    const options = { cwd: machine.root, env: machine.env, encoding: "utf8" };
    const { output } = spawnSync(machine.path("bin/gemini"), ["skills", "list"], options);
    return output
      .join("")
      .match(/^guarded-\w+/gm)
      ?.sort();
  };
  await machine.guarded("init", "gemini", "--user");
  expect(listSkills()).toEqual(["guarded-webfetch", "guarded-websearch"]);
  await machine.guarded("init", "gemini", "--user", "--undo");
  expect(listSkills()).toBeUndefined();
});
