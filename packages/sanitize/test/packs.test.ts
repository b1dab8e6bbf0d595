import { describe, expect, test } from "vitest";
import { builtInPacks, inspect } from "../src/index.js";

const rulesFoundIn = (text) => inspect(text).map((finding) => finding.rule);

describe.each(builtInPacks)("$id", (pack) => {
  test.each(pack.rules)("$id", (rule) => {
    expect(rule.examples.length).toBeGreaterThan(0);
    expect(rule.counterexamples.length).toBeGreaterThan(0);
    expect(rule.examples.filter((text) => !rulesFoundIn(text).includes(rule.id))).toEqual([]);
    expect(rule.counterexamples.filter((text) => rulesFoundIn(text).includes(rule.id))).toEqual([]);
  });
});
