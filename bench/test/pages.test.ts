import { expect, it } from "vitest";
import { compareWordPairs } from "../src/pages/word-pairs.js";
import { pagesSuite } from "../src/suites/pages.js";

it("compares word pairs, without the syntax of Markdown", () => {
  expect(compareWordPairs("1. [One](https://a.example/(b)) `two` ![x y](z) three", "one two three")).toEqual({
    recall: 1,
    precision: 1,
  });
  expect(compareWordPairs("one two six ten few", "one two three")).toEqual({ recall: 0.5, precision: 0.25 });
  expect(compareWordPairs("日本", "日本語")).toEqual({ recall: 0.5, precision: 1 });
});

it("puts page readers side by side", async () => {
  const { rows } = await pagesSuite.run({ rounds: 1, contenders: pagesSuite.contenders, workloads: ["page-content"] });
  expect(rows.at(-1)).toEqual(["pages flagged", "0.0%", "-", "-"]);
  // A reader that is called wrongly would return nothing, and look fast.
  for (const recall of rows[0].slice(1)) expect(Number(recall)).toBeGreaterThan(0.5);
});
