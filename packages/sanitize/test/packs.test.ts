import { testRules } from "@guarded/review";
import { expect, test } from "vitest";
import { builtInPacks } from "../src/index.js";

test.each(testRules(builtInPacks))("$rule", ({ failures, counterexamples }) => {
  expect(failures).toEqual([]);
  expect(counterexamples).toBeGreaterThan(0);
});
