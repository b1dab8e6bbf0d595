import { realpathSync } from "node:fs";
import { join } from "node:path";
import { writeFolder } from "../../review/test/support.js";
import { createPolicy } from "../src/index.js";

export const SECRET = "kq7Zr/2mX+p9-Lw4_vTe81";
// Assembled, so that no scanner takes this file for a leak.
export const GITHUB_TOKEN = `ghp_${"a1B2c3".repeat(6)}`;

/** `allow`, or the decision with the code of each reason. */
export function outcome({ decision, reasons }) {
  return [decision, ...reasons.map((reason) => reason.split(":")[0])].join(" ");
}

/** A policy over a scratch home and workspace. Commands and addresses are only judged, never run or contacted. */
export function setUp(config = {}, env = {}) {
  const root = realpathSync(
    writeFolder({
      "home/.ssh/id_ed25519": "made up",
      "work/.env": "A=1",
      "work/.env.example": "",
      "work/src/a.ts": "",
      "work/guarded.json": "{}",
      "outside/note.txt": "",
    }),
  );
  const [home, workspace] = [join(root, "home"), join(root, "work")];
  const policy = createPolicy(
    { workspace, ...config },
    { env: { HOME: home, ...env }, protect: [join(workspace, "guarded.json")] },
  );
  const check = (role, tool, input, rest = {}) => outcome(policy.check({ role, tool, input, ...rest }));
  return { root, home, workspace, policy, check };
}

/** Rows of `[expected, line]` from blocks of lines. */
export function rows(table) {
  return Object.entries(table).flatMap(([expected, lines]) =>
    lines
      .trim()
      .split("\n")
      .map((line) => [expected, line.trim().replaceAll("⏎", "\n").replaceAll("´", "`")]),
  );
}
