import { describe, expect, test } from "vitest";
import { FRUIT_RULE } from "../../review/test/support.js";
import { startProgress } from "../src/progress.js";
import { guarded, ORDER, writeFolder } from "./run.js";

const scanIn = (cwd, ...args) => guarded(["scan", ...args], "", { cwd });

describe("guarded scan", () => {
  test("gives file, line and column, says what it skipped, and exits 5", () => {
    const folder = writeFolder({ "docs/a.md": `Hi.\n\n${ORDER}`, "b.png": Buffer.from([0x89, 0]) });
    expect(scanIn(folder, ".")).toEqual({
      status: 5,
      stderr: "",
      stdout: `Skipped: b.png (binary)
docs/a.md:3:1: instruction_override, rule en-ignore-earlier-instructions
Verdict: confirm (1 finding, 1 file read, 1 skipped)
`,
    });
    expect(scanIn(folder, "./", "--show").stdout).toContain(`found    ${ORDER}`);
    expect(scanIn(folder, ".", "--exclude", "docs/").status).toBe(0);
    expect(JSON.parse(scanIn(folder, "docs", "--format", "json").stdout).findings).toMatchObject([{ line: 3 }]);
    expect(JSON.parse(scanIn(folder, ".", "--format", "sarif").stdout).runs[0].results).toHaveLength(1);
  });

  test("exits 1 on text that it cannot read, until it is told the encoding", () => {
    const folder = writeFolder({ "a.txt": Buffer.from([0x82, 0xa0, 0x0a]) });
    expect(scanIn(folder, ".")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("Unread: a.txt (not UTF-8"),
    });
    expect(scanIn(folder, ".", "--encoding", "shift_jis").status).toBe(0);
  });

  test("uses a baseline and .gitignore only when told to", () => {
    const folder = writeFolder({ "a.md": ORDER, ".gitignore": "a.md" });
    expect(scanIn(folder, ".", "--write-baseline", "accepted.json").status).toBe(0);
    expect(scanIn(folder, ".").status).toBe(5);
    expect(scanIn(folder, ".", "--baseline", "accepted.json").status).toBe(0);
    expect(scanIn(folder, ".", "--gitignore").status).toBe(0);
  });

  test("uses the configured rules", () => {
    const folder = writeFolder({
      "config.json": JSON.stringify({ packs: [{ rules: [FRUIT_RULE] }] }),
      a: "Peel the kumquat.",
    });
    expect(scanIn(folder, "a", "--config", "config.json").stdout).toContain("a:1:1: fruit, rule peel");
  });

  test("a file's name can neither steer the terminal nor start a line", () => {
    const folder = writeFolder({ "a\x1b[2J\nVerdict: safe": ORDER, "::warning::b": ORDER });
    const { stdout } = scanIn(folder, ".");
    expect(stdout).not.toContain("\x1b");
    expect(stdout.match(/^(?:Verdict: \w+|::)/gm)).toEqual(["Verdict: confirm"]);
  });

  test.each([
    ["share the files", "", /rule thread/],
    ["that die lose no file", "if (!isMainThread) process.exit();", /^(?!.*rule thread)/s],
  ])("threads %s, and the order stays", (_, fault, expected) => {
    const names = Array.from({ length: 60 }, (_, index) => `tree/${100 + index}`);
    const config = `import { isMainThread } from "node:worker_threads";
      export default { detectors: [{ id: "slow", async detect({ text }) {
        if (text !== "kumquat") return [];
        ${fault}
        await new Promise((resolve) => setTimeout(resolve, 100));
        return [{ category: "fruit", rule: isMainThread ? "main" : "thread", start: 0, end: 7 }];
      } }] };`;
    const folder = writeFolder({ ...Object.fromEntries(names.map((name) => [name, "kumquat"])), "config.mjs": config });
    const { stdout } = scanIn(folder, "tree", "--config", "config.mjs", "--threads", "2");
    expect(stdout.match(/^tree.\d+/gm)).toEqual(names);
    expect(stdout).toMatch(expected);
  });

  test.each([
    [[]],
    [[".", "--threads", "0"]],
    [["none"]],
    [[".", "--format", "xml"]],
    [[".", "--baseline", "none"]],
    [[".", "--write-baseline", "a"]],
    [[".", "--baseline", "b", "--write-baseline", "b"]],
  ])("exits 2 on %j", (args) => {
    expect(scanIn(writeFolder({ a: "Hi" }), ...args)).toMatchObject({ status: 2, stdout: "" });
  });
});

test.each([
  [false, ["guarded: 2 of 4 files\n"]],
  [true, ["\rguarded: 2 of 4 files", "\rguarded: 3 of 4 files", `\r${" ".repeat(21)}\r`]],
])("progress starts after two seconds (terminal: %s)", (isTTY, expected) => {
  const written = [];
  let seconds = 0;
  const progress = startProgress("files", { isTTY, write: (text) => written.push(text) }, () => seconds * 1000);
  for (seconds = 1; seconds < 4; seconds++) progress.update({ done: seconds, total: 4 });
  progress.end();
  expect(written).toEqual(expected);
});
