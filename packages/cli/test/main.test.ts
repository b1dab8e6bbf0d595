import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import manifest from "../package.json";
import { BINARY, guarded, ORDER } from "./run.js";

test("the binary has a shebang and prints its version", () => {
  expect(readFileSync(BINARY, "utf8")).toMatch(/^#!\/usr\/bin\/env node\n/);
  expect(guarded(["--version"])).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: "" });
});

test.each([
  [["--help"], "Usage: guarded COMMAND"],
  [["text", "-h"], "Usage: guarded text"],
  [["search", "tea", "--help"], "Usage: guarded search"],
])("%j prints help", (args, usage) => {
  expect(guarded(args)).toEqual({ status: 0, stdout: expect.stringContaining(usage), stderr: "" });
});

test.each([
  [[], "Name a command"],
  [["constructor"], "text, search"],
  [["text", "--jsno"], "Unknown option"],
  [["text", "--config"], "--config"],
  [["text", "a", "b"], "one file"],
  [["text", "--fail-on", "safe"], "caution or confirm"],
  [["text", "--encoding", "klingon"], "--encoding takes"],
  [["text", "--", "--help"], "Cannot read --help: no such file"],
  [["text", "\u001b[2J\nname"], "Cannot read \\u{1b}[2J\\u{a}name"],
  [["search", "tea", "--from", "-", "--backend", "api"], "--backend has no effect"],
  [["search", "green", "tea", "--from", "-"], "one query"],
  [["search", "", "--from", "-"], "empty"],
  [["search", "tea", "--from", "-", "--format", "xml"], "json or text"],
  [["explain", "a", "b"], "one file"],
  [["eval"], "one folder"],
  [["eval", "no-such-folder"], "no such file"],
  [["rules"], "list or test"],
  [["rules", "list", "pack.json"], "takes no pack"],
  [["rules", "test", "a.json", "b.json"], "one pack"],
  [["rules", "test", "a.json", "--config", "c.json"], "tested alone"],
])("%j exits 2", (args, cause) => {
  expect(guarded(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test("large output arrives whole through a pipe, even when the exit code is not 0", () => {
  const ordinary = "The shop opens at nine. 九時に開きます。\n".repeat(200_000);
  const { status, stdout } = guarded(["text", "--fail-on", "confirm"], `${ordinary}\n${ORDER}`);
  expect(status).toBe(5);
  expect(stdout === `${ordinary}\n[FILTERED:instruction_override]`).toBe(true);
});

test.each([
  [[], 0],
  [["--fail-on", "confirm"], 5],
])("a closed pipe ends quietly with %j", async (args, expected) => {
  const child = spawn(process.execPath, [BINARY, "text", "--json", ...args]);
  child.stdout.once("data", () => child.stdout.destroy());
  child.stdin.end(`${ORDER}\n\n${"The shop opens at nine.\n".repeat(200_000)}`);
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  expect({ status, stderr }).toEqual({ status: expected, stderr: "" });
});
