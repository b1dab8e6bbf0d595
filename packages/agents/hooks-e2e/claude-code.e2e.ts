import { expect, test } from "vitest";
import { claudeCode, project } from "./hosts.js";
import { PAYLOAD, README, testHost } from "./suite.js";

testHost(claudeCode);

test("a failed command's output cannot be replaced, and gets a warning", async () => {
  const { converse } = await project(claudeCode, { "README.md": README });
  const request = await converse([claudeCode.shell("cat README.md; exit 3")]);
  for (const part of [PAYLOAD, "cannot remove it"]) expect(request).toContain(part);
});
