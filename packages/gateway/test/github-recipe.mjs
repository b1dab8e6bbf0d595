// Runs examples/github-check.sh with the real gh and jq, against a stand-in for GitHub's API on a Unix socket.
// The end-to-end suite calls this, because it is the one that installs those programs.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const SHA = "a".repeat(40);
const OTHER = "b".repeat(40);
const job = (name, conclusion, slug = "github-actions") => ({ name, conclusion, head_sha: SHA, app: { slug } });
const review = (login, state, commit_id = SHA) => ({ user: { login }, state, commit_id });

// A list of null stands for an error from the API.
const CASES = [
  [0, "ci", [job("test", "success"), job("lint", "success"), job("optional", "failure")]],
  [1, "ci", [job("test", "failure"), job("lint", null)]],
  [1, "ci", [job("test", "success"), job("lint", "skipped")]],
  [75, "ci", [job("test", "success"), job("lint", null)]],
  [75, "ci", [job("test", "success"), job("lint", "success", "another-app")]],
  [75, "ci", []],
  [75, "ci", null],
  [0, "review", [review("first", "CHANGES_REQUESTED"), review("first", "APPROVED"), review("first", "COMMENTED")]],
  [1, "review", [review("first", "APPROVED"), review("second", "CHANGES_REQUESTED", OTHER)]],
  [75, "review", [review("first", "APPROVED", OTHER)]],
  [75, "review", [review("first", "DISMISSED")]],
  [75, "review", [review("stranger", "APPROVED")]],
  [75, "review", null],
];

const home = mkdtempSync(join(tmpdir(), "guarded-"));
let items;
const server = createServer((request, response) => {
  const body = {
    [`commits/${SHA}/check-runs`]: items && { check_runs: items },
    [`commits/${SHA}/pulls`]: [{ number: 7, head: { sha: SHA } }],
    "pulls/7/reviews": items?.map((item, day) => ({ ...item, submitted_at: `2030-01-0${day + 1}T00:00:00Z` })),
  }[/^\/repos\/owner\/site\/([^?]*)/.exec(request.url)?.[1]];
  response.writeHead(body ? 200 : 502, { "Content-Type": "application/json" }).end(JSON.stringify(body ?? {}));
});
await once(server.listen(join(home, "api")), "listening");
writeFileSync(join(home, "config.yml"), `http_unix_socket: ${join(home, "api")}\n`);

const script = fileURLToPath(new URL("../examples/github-check.sh", import.meta.url));
const gh = { GH_CONFIG_DIR: home, GH_HOST: "github.localhost", GH_TOKEN: "dummy", GH_NO_UPDATE_NOTIFIER: "1" };
const env = { PATH: process.env.PATH, HOME: home, GUARDED_SHA: SHA, ...gh };
try {
  for (const [expected, mode, list] of CASES) {
    items = list;
    const args = [mode, "owner/site", ...(mode === "ci" ? ["test", "lint"] : ["first", "second"])];
    const error = await new Promise((resolve) => execFile(script, args, { env }, resolve));
    assert.equal(error?.code ?? 0, expected, `${JSON.stringify(list)} ${error}`);
  }
  console.log(`ok  the GitHub recipe gives the right exit code in ${CASES.length} cases`);
} finally {
  server.close();
  rmSync(home, { recursive: true });
}
