import { expect, test } from "vitest";
import { guarded, ORDER, writeFiles } from "./run.js";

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
