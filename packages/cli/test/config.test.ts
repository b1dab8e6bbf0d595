import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FRUIT_RULE } from "../../review/test/support.js";
import { guarded, ORDER, writeFiles, writeFolder } from "./run.js";

const json = JSON.stringify;
const PACK = json({ rules: [{ id: "fruit", category: "fruit", language: "en", pattern: "peel the kumquat" }] });
const DETECTOR = `new (class {
  id = "ticket";
  #word = "SEC-1234";
  *detect({ text }) {
    const start = text.indexOf(this.#word);
    if (start >= 0) yield { category: "ticket", start, end: start + this.#word.length };
  }
})()`;

test.each([
  [
    "JSON with paths relative to itself",
    {
      "設定/guarded.json": `\uFEFF${json({ packs: ["../rules.json"], detectors: ["mine #1.mjs"] })}`,
      "rules.json": PACK,
      "設定/mine #1.mjs": `export default ${DETECTOR};`,
    },
  ],
  [
    "a module with paths, and a list of detectors",
    {
      "guarded.mjs": `export default { packs: ["rules.json"], detectors: ["./mine.mjs"] };`,
      "rules.json": PACK,
      "mine.mjs": `export default [${DETECTOR}];`,
    },
  ],
  [
    "a module with the values themselves",
    { "c.mjs": `export default { packs: [${PACK}], detectors: [${DETECTOR}] };` },
  ],
])("%s adds to the defaults", (_, files) => {
  const input = `Peel the kumquat.\n\nSee SEC-1234 today.\n\n${ORDER}`;
  expect(guarded(["text", "--config", writeFiles(files)], input)).toMatchObject({
    status: 0,
    stdout: "[FILTERED:fruit]\n\nSee [FILTERED:ticket] today.\n\n[FILTERED:instruction_override]",
  });
});

test("a configuration applies to search", () => {
  const config = writeFiles({ "c.mjs": `export default { detectors: [${DETECTOR}] };` });
  const groundingChunks = [{ web: { uri: "https://example.com/", title: "SEC-1234" } }];
  const response = json({ candidates: [{ groundingMetadata: { groundingChunks } }] });
  const { stdout } = guarded(["search", "tea", "--from", "-", "--config", config], response);
  expect(JSON.parse(stdout).results[0].title).toBe("[FILTERED:ticket]");
});

test.each([
  [{ "c.json": json({ pakcs: [] }) }, "c.json: pakcs is not a known key"],
  [{ "c.json": "[]" }, "the configuration must be an object"],
  [{ "c.json": json({ packs: "rules.json" }) }, "packs must be a list"],
  [{ "c.json": json({ detectors: [{ id: "x" }] }) }, "detectors.0 must be a path or a detector"],
  [{ "c.json": '{\n"packs": [],\n}' }, "not valid JSON at line 3"],
  [{ "c.json": Buffer.from("{}", "utf16le") }, "UTF-16"],
  [{ "c.json": Buffer.from("\uFEFF{}", "utf16le") }, "not UTF-8"],
  [{ "c.json": json({ packs: ["gone.json"] }) }, "gone.json: no such file"],
  [
    { "c.json": json({ packs: ["bad.json"] }), "bad.json": json({ rules: [{ id: "x" }] }) },
    /bad\.json: .*invalid_rule/,
  ],
  [{ "c.json": json({ detectors: ["d.mjs"] }), "d.mjs": "export default 1;" }, "d.mjs: the default export must be"],
  [{ "c.json": json({ disable: ["lerned"] }) }, 'c.json: disable names "lerned"'],
  [{ "c.json": json({ disable: "learned" }) }, "disable must be a list"],
  [{ "c.json": json({ allow: [" "] }) }, "c.json: allow must be"],
  [{ "c.json": json({ level: "paranoid" }) }, "c.json: level must be"],
  [{ "c.json": json({ timeoutMs: 0 }) }, "c.json: timeoutMs must be"],
  [{ "c.mjs": "export const packs = [];" }, "no default export"],
  [{ "c.mjs": "export default {" }, "failed to load: SyntaxError"],
])("a bad configuration exits 2, row %#", (files, cause) => {
  const { status, stdout, stderr } = guarded(["text", "--config", writeFiles(files)], "Hello");
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(cause);
});

test.each([
  ["throws", "detect({ text }) { throw new Error(text); }"],
  ["rejects", "async detect({ text }) { throw new Error(text); }"],
])("a detector that %s fails closed, without its message", (_, method) => {
  const config = writeFiles({ "c.mjs": `export default { detectors: [{ id: "broken", ${method} }] };` });
  const { status, stdout, stderr } = guarded(["text", "--config", config], "KUMQUAT");
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toContain("broken");
  expect(stderr).not.toContain("KUMQUAT");
});

test.each([
  [{}, "[FILTERED:fruit]"],
  [{ disable: ["peel"] }, "Peel the kumquat."],
  [{ disable: ["fruit"] }, "Peel the kumquat."],
  [{ disable: ["kitchen"] }, "Peel the kumquat."],
  [{ disable: ["learned", "hidden_text"] }, "[FILTERED:fruit]"],
  [{ allow: ["peel the kumquat"] }, "Peel the kumquat."],
])("%j decides what goes", (settings, stdout) => {
  const config = writeFiles({ "c.json": json({ packs: [{ id: "kitchen", rules: [FRUIT_RULE] }], ...settings }) });
  expect(guarded(["text", "--config", config], "Peel the kumquat.")).toMatchObject({ status: 0, stdout });
});

test("an asynchronous detector gets the level, and may have categories that only it knows", () => {
  const config = writeFiles({
    "c.mjs": `const detect = async ({ text, level }) =>
      text === "Hello" ? [level, "noise"].map((category, start) => ({ category, start, end: start + 1 })) : [];
    export default { level: "strict", disable: ["noise"], detectors: [{ id: "service", detect }] };`,
  });
  expect(guarded(["text", "--config", config], "Hello").stdout).toBe("[FILTERED:strict]ello");
  expect(guarded(["explain", "--config", config], "Hello").stdout).toContain("why      strict");
});

test("a detector that never answers ends the command, though it holds a timer", () => {
  const detector = '{ id: "slow", detect: () => new Promise(() => setInterval(() => {}, 1000)) }';
  const config = writeFiles({ "c.mjs": `export default { timeoutMs: 50, detectors: [${detector}] };` });
  expect(guarded(["text", "--config", config], "Hello", { timeout: 60_000 })).toMatchObject({
    status: 124,
    stdout: "",
  });
});

describe("without --config", () => {
  const CONFIG = json({ packs: [[FRUIT_RULE]] });
  const run = (options, ...args) => guarded(["text", ...args], "Peel the kumquat.", options);
  const withHome = (home) => ({ XDG_CONFIG_HOME: "", APPDATA: "", HOME: home, USERPROFILE: home });

  test("the user's folder is used, and --config replaces it", () => {
    const home = writeFolder({ ".config/guarded/config.json": CONFIG, "empty.json": "{}" });
    const env = { XDG_CONFIG_HOME: join(home, ".config") };
    expect(run({ env }).stdout).toBe("[FILTERED:fruit]");
    expect(run({ env: withHome(home) }).stdout).toBe("[FILTERED:fruit]");
    expect(run({ env }, "--config", join(home, "empty.json")).stdout).toBe("Peel the kumquat.");
  });

  test("the working directory is not, even through relative variables", () => {
    const names = ["config.json", "guarded.json", "guarded/config.json", ".config/guarded/config.json"];
    const cwd = writeFolder(Object.fromEntries(names.map((name) => [name, CONFIG])));
    const env = { ...withHome("."), XDG_CONFIG_HOME: "." };
    expect(run({ cwd, env })).toMatchObject({ status: 0, stdout: "Peel the kumquat." });
  });

  test.each([
    [{ "guarded/config.json": "{" }, "not valid JSON"],
    [{ "guarded/config.json": "{}", "guarded/config.mjs": "export default {};" }, "keep one"],
  ])("a fault in the user's folder stops the command, row %#", (files, cause) => {
    const env = { XDG_CONFIG_HOME: writeFolder(files) };
    expect(run({ env })).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
  });
});
