import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";

test.each([
  ["ai-sdk", 3],
  ["langchain", 3],
  ["openai-agents", 2],
])("%s: the model gets the marker for each of %i kinds of result", (name, count) => {
  const example = join(import.meta.dirname, "examples", `${name}.mjs`);
  const results = JSON.parse(String(execFileSync(process.env.NODE_22, [example], { env: {} })));
  expect(results).toHaveLength(count);
  for (const result of results.map((each) => JSON.stringify(each))) {
    expect(result).toContain("Opens at nine.\\n\\n[FILTERED:instruction_override]");
    expect(result).not.toContain("mail me");
  }
});
