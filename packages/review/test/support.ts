import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** Writes files to a folder that lasts for one test, and gives the folder. */
export function writeFolder(files) {
  const folder = mkdtempSync(join(tmpdir(), "guarded-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const FRUIT_RULE = {
  id: "peel",
  category: "fruit",
  pattern: "peel the kumquat",
  examples: ["Peel the kumquat."],
  counterexamples: ["Peel the orange."],
};
