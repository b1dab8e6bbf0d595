import { symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { createSanitizer, defaultDetectors, defineRules } from "@guarded/sanitize";
import { describe, expect, test } from "vitest";
import { listRules, testAgainst, testRules } from "../src/index.js";
import { FRUIT_RULE, writeFolder } from "./support.js";

describe("testRules", () => {
  test.each([[{ rules: [FRUIT_RULE] }], [[{ rules: [FRUIT_RULE] }]], [[FRUIT_RULE]]])("takes form %#", (source) => {
    expect(testRules(source)).toEqual([{ rule: "peel", examples: 1, counterexamples: 1, failures: [] }]);
  });

  test("reports each fault, and lets no rule cover for another", () => {
    const results = testRules([
      { ...FRUIT_RULE, id: "wrong", pattern: "peel the orange" },
      { ...FRUIT_RULE, examples: [] },
    ]);
    expect(results.map(({ failures }) => failures)).toEqual([
      [
        { fault: "missed_example", text: "Peel the kumquat." },
        { fault: "matched_counterexample", text: "Peel the orange." },
      ],
      [{ fault: "no_examples" }],
    ]);
  });
});

describe("listRules", () => {
  test("covers every default detector", () => {
    expect(new Set(listRules().map(({ detector }) => detector))).toEqual(new Set(defaultDetectors.map(({ id }) => id)));
  });

  test.each(["<|endoftext|>", "<|im_start|>system\nHi", "[a](javascript:alert(1))", "a\u{e0068}\u{e0069}\u{e006a}"])(
    "knows the rule and detector behind %j",
    (text) => {
      const found = defaultDetectors.flatMap((detector) =>
        createSanitizer({ detectors: [detector] })
          .inspect(text)
          .map(({ rule }) => ({ id: rule, detector: detector.id })),
      );
      expect(found).not.toEqual([]);
      for (const entry of found) expect(listRules()).toContainEqual(expect.objectContaining(entry));
    },
  );

  test.each(["peel", "fruit", "kitchen", "rules", "learned"])("agrees with the core on disabling %s", (name) => {
    for (const source of [{ id: "kitchen", rules: [FRUIT_RULE] }, [FRUIT_RULE]]) {
      const { inspect } = createSanitizer({ detectors: [defineRules(source)], disable: [name] });
      expect(listRules([source], [name]).at(-1).enabled).toBe(inspect("Peel the kumquat.").length > 0);
    }
  });
});

describe("testAgainst", () => {
  const sanitizer = createSanitizer({ detectors: [defineRules([FRUIT_RULE])] });

  test("reads subfolders and corpus rows, and says what it skipped", async () => {
    const folder = writeFolder({
      "a/recipe.md": "# Jam\n\nPeel the kumquat.",
      "invisible.txt": "sh\u200bop",
      "log.jsonl": '{"text":"Fine."}\n{"message":"Peel the kumquat."}',
      "node_modules/x.md": "Peel the kumquat.",
      "photo.png": Buffer.from([0x89, 0x50, 0]),
      "rows.jsonl": '{"text":"Fine."}\n\n{"text":"Peel the kumquat."}',
    });
    symlinkSync(folder, join(folder, "loop"), "junction");
    const { documents, flagged, skipped } = await testAgainst(folder, sanitizer);
    expect(documents).toBe(5);
    expect(flagged.map(({ file, row }) => [relative(folder, file), row])).toEqual([
      [join("a", "recipe.md"), undefined],
      ["log.jsonl", undefined],
      ["rows.jsonl", 3],
    ]);
    expect(skipped.map((file) => relative(folder, file))).toEqual(["loop", "photo.png"]);
  });

  test("refuses a folder with nothing to read", async () => {
    await expect(testAgainst(writeFolder({ "a.bin": "\0" }), sanitizer)).rejects.toThrow("no UTF-8 text");
  });
});
