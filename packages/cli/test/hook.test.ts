import { expect, test } from "vitest";
import { guarded, ORDER, writeFolder } from "./run.js";

const hook = (input, ...args) =>
  guarded(["hook", "claude-code", ...args], input, { env: { XDG_STATE_HOME: writeFolder({}) } });
const result = (stdout) =>
  JSON.stringify({ hook_event_name: "PostToolUse", tool_name: "Bash", tool_response: { stdout } });

test("no objection prints nothing", () => {
  expect(hook(result("Opens at nine."))).toEqual({ status: 0, stdout: "", stderr: "" });
});

test.each([
  ["a finding", [], "[FILTERED:instruction_override]"],
  ["a missing configuration", ["--config", "no-such-file.json"], "[FILTERED:unchecked]"],
])("%s replaces the result", (_cause, args, stdout) => {
  expect(JSON.parse(hook(result(ORDER), ...args).stdout).hookSpecificOutput.updatedToolOutput).toEqual({ stdout });
});

test.each(["", ORDER, "[]", '{"hook_event_name":"AfterTool"}'])("the input %j blocks, and is not quoted", (input) => {
  expect(hook(input)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(/^(?!.*mail me).+\n$/) });
});
