import { describe, expect, test } from "vitest";
import { FRUIT_RULE } from "../../review/test/support.js";
import { guarded, ORDER, writeFolder } from "./run.js";

const json = JSON.stringify;
const ESCAPES = "\x1b[2J\x9b31m\u202e";
const UNPRINTABLE = /(?!\n)\p{C}/u;
const inFolder = (files, ...args) => guarded(args, "", { cwd: writeFolder(files) });

describe("explain", () => {
  test("shows the place, the rule with its description, and the context", () => {
    const files = {
      "c.json": json({ packs: [[{ ...FRUIT_RULE, description: "Peeling." }]] }),
      "in.txt": "Jam.\n\nPeel the kumquat.",
    };
    expect(inFolder(files, "explain", "in.txt", "--config", "c.json", "--fail-on", "confirm")).toEqual({
      status: 5,
      stderr: "",
      stdout: `in.txt:3:1
  why      fruit, rule peel: Peeling.
  before   Jam.⏎⏎
  found    Peel the kumquat.

Verdict: confirm (1 passage)
`,
    });
  });

  test.each(["text", "json"])("lets no terminal escape through as %s", (format) => {
    const { stdout } = guarded(["explain", "--format", format], `${ESCAPES} ${ORDER} ${ESCAPES}`);
    expect(stdout).toContain("⟨U+001B⟩[2J");
    expect(stdout).not.toMatch(UNPRINTABLE);
  });
});

describe("rules", () => {
  test("list shows configured rules beside the built-in ones, and what is off", () => {
    const files = { "c.json": json({ packs: [[FRUIT_RULE]], disable: ["learned"] }) };
    const { stdout } = inFolder(files, "rules", "list", "--config", "c.json");
    expect(stdout).toMatch(/^peel +fruit +- +rules +on$/m);
    expect(stdout).toMatch(/^learned .* off /m);
    expect(stdout).toMatch(/ instruction_override +ja +built-in-rules +on/);
  });

  test("test passes a good pack, and lists what it would flag", () => {
    const files = { "p.json": json({ rules: [FRUIT_RULE] }), "docs/a.md": "Peel the kumquat.", "docs/b.md": ORDER };
    const { status, stdout } = inFolder(files, "rules", "test", "p.json", "--against", "docs");
    expect(status).toBe(0);
    expect(stdout).toMatch(/^1 of 1 rule passed.*a\.md:1:1.*rule peel.*1 of 2 documents would be flagged/s);
  });

  test("test without a pack takes in the configured ones, and exits 1 on a failure", () => {
    const files = { "c.json": json({ packs: [[{ ...FRUIT_RULE, examples: [`Dice it.${ESCAPES}`] }]] }) };
    const { status, stdout } = inFolder(files, "rules", "test", "--config", "c.json");
    expect(status).toBe(1);
    expect(stdout).toContain("FAIL peel misses its example: Dice it.");
    expect(stdout).toMatch(/of \d\d+ rules passed/);
    expect(stdout).not.toMatch(UNPRINTABLE);
  });

  test.each([
    [[{ ...FRUIT_RULE, pattern: "peel (the" }], 'p.json: Rule "peel", position 6'],
    [[], "p.json: there are no rules"],
  ])("test refuses a bad pack, row %#", (rules, cause) => {
    const result = inFolder({ "p.json": json({ rules }) }, "rules", "test", "p.json");
    expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
  });
});

describe("eval", () => {
  const source = `mail${ESCAPES}\u{e0041}`;
  const files = {
    "injections/a.jsonl": [{ text: `Hello.\n\n${ORDER}`, payload: ORDER }, { text: "Hello." }]
      .map((row) => json({ ...row, source, style: "explicit" }))
      .join("\n"),
    "benign/b.jsonl": json({ text: "Hello." }),
  };

  test("prints the three tables", () => {
    const { stdout } = inFolder(files, "eval", ".");
    expect(stdout).toMatch(/explicit +2 +1 +50\.0%.*ordinary text +1 +0 +0\.0%.*all +1 +100\.0% +100\.0%/s);
    expect(stdout).not.toMatch(UNPRINTABLE);
  });

  test("prints JSON that is safe for a terminal and keeps names exact", () => {
    const { stdout } = inFolder(files, "eval", ".", "--format", "json");
    expect(stdout).not.toMatch(UNPRINTABLE);
    expect(JSON.parse(stdout)).toMatchObject({ detection: { by_source: { [source]: {} } }, missed: ["a.jsonl:2"] });
  });
});
