import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { BINARY, guarded, ORDER, writeFiles } from "./run.js";

const MARKER = "[FILTERED:instruction_override]";
const NUMBERS = "[12345678901234567890123, 1.10, -0, 1E400]";

test.each([[[]], [["--lines"]]])("numbers stay as written with %j", (args) => {
  const { status, stdout, stderr } = guarded(["json", ...args], `\uFEFF{"n": ${NUMBERS}, "note": "${ORDER}"}\r\n`);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toContain(`{"n": ${NUMBERS}, "note": "${MARKER}"},`);
  expect(JSON.parse(stdout)).toMatchObject({
    flags: { suspicious_patterns: { instruction_override: 1 } },
    verdict: "confirm",
  });
});

test("--format text gives the verdict and the value", () => {
  expect(guarded(["json", "--format", "text"], `["${ORDER}"]`).stdout).toBe(
    `Verdict: confirm (instruction_override: 1)\n["${MARKER}"]\n`,
  );
});

test("--lines gives a result a record, and --fail-on judges them all", () => {
  const { status, stdout } = guarded(["json", "--lines", "--fail-on", "confirm"], `"${ORDER}"\r\n\r\n{"a":1}`);
  const results = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(results).toMatchObject([
    { value: MARKER, verdict: "confirm" },
    { value: { a: 1 }, verdict: "safe" },
  ]);
  expect(status).toBe(5);
});

test("--lines stops at a bad record and names its line", () => {
  const { status, stdout, stderr } = guarded(["json", "--lines"], `${"[1]\n".repeat(30_000)}\n${ORDER}\n2\n`);
  expect([status, stdout.split("\n").length]).toEqual([1, 30_001]);
  expect(stderr).toMatch(/^guarded: Line 30002: .*\(invalid_json\)\n$/);
  expect(stderr).not.toContain("Ignore");
});

test("--lines answers a record before the next has come", async () => {
  const child = spawn(process.execPath, [BINARY, "json", "--lines"]);
  child.stdin.write('"Hello"\n');
  expect(JSON.parse(await once(child.stdout, "data")).value).toBe("Hello");
  child.stdin.end();
  await once(child, "close");
});

test.each([
  ["1\n2\n", "add --lines"],
  ["", "empty"],
  [`${"[".repeat(100_000)}${"]".repeat(100_000)}`, "value_too_deep"],
])("bad input is refused, row %#", (input, cause) => {
  expect(guarded(["json"], input)).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(cause) });
});

test("a configured asynchronous detector is used", () => {
  const detect = 'async ({ text }) => text === "plum" ? [{ category: "fruit", start: 0, end: 4 }] : []';
  const config = writeFiles({ "config.mjs": `export default { detectors: [{ id: "fruit", detect: ${detect} }] };` });
  expect(JSON.parse(guarded(["json", "--config", config], '["plum"]').stdout).value).toEqual(["[FILTERED:fruit]"]);
});
