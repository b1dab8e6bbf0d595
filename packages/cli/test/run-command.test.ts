import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { guarded, writeFiles, writeFolder } from "./run.js";

// What the sandbox enforces is tested by .ci/e2e/policy.sh.
it.each([
  [["--role", "worker"], "after --"],
  [["--role", "worker", "ls"], "after --"],
  [["--", "ls"], "needs --role"],
  [["--role", "wroker", "--", "ls"], "The roles are searcher, worker."],
  [["--role", "worker", "--workspace", "no-such-folder", "--", "ls"], "workspace is not a folder"],
])("guarded run %j is bad usage", (args, message) => {
  expect(guarded(["run", ...args])).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

it("runs nothing when the sandbox's programs are missing, and says what to install", () => {
  const cwd = writeFolder({});
  const command = [process.execPath, "-e", "fs.writeFileSync('ran', '')"];
  const { status, stderr } = guarded(["run", "--role", "worker", "--", ...command], "", { cwd, env: { PATH: cwd } });
  expect([status, existsSync(join(cwd, "ran"))]).toEqual([3, false]);
  expect(stderr).toContain("apt-get install bubblewrap socat ripgrep");
});

it("refuses a misspelled policy key in any command, and names the file", () => {
  const config = writeFiles({ "config.json": '{ "policy": { "roles": { "a": { "alowHosts": [] } } } }' });
  const { status, stderr } = guarded(["text", "--config", config], "Hello");
  expect(status).toBe(2);
  expect(stderr).toContain(`${config}: policy.roles.a.alowHosts is not a known key`);
});
