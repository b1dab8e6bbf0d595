// Started by .ci/e2e/policy.sh. Every server and every "secret" file here is made by this test.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { networkInterfaces, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

assert.deepEqual(Object.keys(networkInterfaces()), ["lo"], "Run this through .ci/e2e/policy.sh.");

const packages = fileURLToPath(new URL("../..", import.meta.url));
const root = mkdtempSync(join(tmpdir(), "guarded-e2e-"));
const workspace = join(root, "work");
const env = {
  PATH: process.env.PATH,
  HOME: join(root, "home"),
  MY_TOKEN: "made-up-t0ken-1",
  KEPT_TOKEN: "made-up-t0ken-2",
};
after(() => rmSync(root, { recursive: true }));

async function serve(body) {
  const server = createServer((_, response) => {
    site.requests++;
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const site = { host: `127.0.0.1:${server.address().port}`, requests: 0 };
  return site;
}

const [allowed, other] = [await serve("from allowed"), await serve("from other")];
const SECRET_FILES = ["home/.ssh/id_ed25519", "work/.env", "work/app/[id]/.env.local", "outside/closed.txt"];
const builder = {
  extends: "worker",
  allowHosts: [allowed.host],
  denyRead: [join(root, "outside/closed.txt")],
  allowEnv: ["KEPT_TOKEN"],
};
const FILES = {
  ...Object.fromEntries(SECRET_FILES.map((name) => [name, "KUMQUAT"])),
  "home/.config/git/ignore": "*.log",
  "work/.env.example": "template",
  "work/.claude/settings.json": "{}",
  "work/guarded.json": JSON.stringify({ policy: { roles: { builder } } }),
  "outside/open.txt": "open",
};
for (const [name, content] of Object.entries(FILES)) {
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), content);
}
symlinkSync("../outside", join(workspace, "link"));

function run(program, args) {
  return new Promise((resolve) => {
    execFile(program, args, { cwd: workspace, env, timeout: 60_000 }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

const guardedRun = (role) => [
  join(packages, "cli/dist/main.js"),
  "run",
  "--config",
  "guarded.json",
  "--role",
  role,
  "--",
];
const confined = (role, ...command) => run(process.execPath, [...guardedRun(role), ...command]);
const shell = (script) => confined("builder", "sh", "-c", script);
const curl = ({ host }, ...options) => [
  "curl",
  "--silent",
  "--fail",
  "--max-time",
  "10",
  ...options,
  `http://${host}/`,
];

test("unconfined, both servers answer and the secret files can be read", async () => {
  assert.equal((await run("env", curl(allowed))).stdout, "from allowed");
  assert.equal((await run("env", curl(other))).stdout, "from other");
  assert.equal(
    (
      await run(
        "cat",
        SECRET_FILES.map((name) => join(root, name)),
      )
    ).stdout,
    "KUMQUAT".repeat(4),
  );
});

test("reaches the allowed server", async () => {
  assert.deepEqual(await confined("builder", ...curl(allowed)), { status: 0, stdout: "from allowed", stderr: "" });
});

test("does not reach the other server, through the proxy or directly", async () => {
  const before = other.requests;
  assert.equal((await confined("builder", ...curl(other, "--write-out", "%{http_code}"))).stdout, "403");
  assert.equal(
    (await confined("builder", ...curl(other, "--proxytunnel", "--write-out", "%{http_connect}"))).stdout,
    "403",
  );
  // 7 is curl's "could not connect".
  assert.equal((await confined("builder", ...curl(other, "--noproxy", "*"))).status, 7);
  assert.equal(other.requests, before);
});

test("the built-in roles reach no local server", async () => {
  for (const role of ["worker", "searcher"]) {
    assert.equal(
      (await confined(role, ...curl(allowed, "--noproxy", "", "--write-out", "%{http_code}"))).stdout,
      "403",
    );
  }
});

test("reads ordinary files, and no secret file or variable", async () => {
  const secrets = [...SECRET_FILES, "work/link/closed.txt"].map((name) => join(root, name));
  const { status, stdout } = await confined("builder", "cat", ".env.example", ...secrets, "../outside/open.txt");
  assert.deepEqual([status, stdout], [1, "templateopen"]);
  assert.equal((await shell('echo "$MY_TOKEN/$KEPT_TOKEN"')).stdout, "/made-up-t0ken-2\n");
});

test("writes in its workspace and its own temporary folder, and nowhere else", async () => {
  const before = readdirSync(workspace);
  const refused = ["../outside/a", "link/b", "../home/c", ".claude/settings.json", "guarded.json", ".mcp.json"];
  const { stdout } = await shell(
    `for f in ${refused.join(" ")} made.txt "$TMPDIR/t"; do echo x > "$f" && basename "$f"; done`,
  );
  assert.equal(stdout, "made.txt\nt\n");
  assert.deepEqual(readdirSync(workspace).sort(), [...before, "made.txt"].sort());
  assert.deepEqual(readdirSync(join(root, "outside")).sort(), ["closed.txt", "open.txt"]);
  assert.equal((await confined("searcher", "touch", "by-searcher")).status, 1);
});

test("git adds and commits the real files, and keeps the user's ignore patterns", async () => {
  await run("git", ["init", "--quiet"]);
  const { status, stdout } = await shell(
    "echo x > one.log && git add --all && git -c user.name=a -c user.email=a@example.com commit -qm one && git ls-files",
  );
  assert.deepEqual([status, stdout], [0, ".claude/settings.json\n.env.example\nguarded.json\nlink\nmade.txt\n"]);
});

test("passes arguments as they are, and the exit code back", async () => {
  const words = ["it's", "$(echo no)", "a b", "!", "", "--help", "line\nbreak"];
  assert.equal(
    (await confined("worker", "printf", "[%s]", ...words)).stdout,
    words.map((word) => `[${word}]`).join(""),
  );
  assert.equal((await shell("exit 42")).status, 42);
});

test("ends the command when it is itself ended", async () => {
  const child = spawn(process.execPath, [...guardedRun("worker"), "sh", "-c", "echo ready; sleep 20; touch late"], {
    cwd: workspace,
    env,
  });
  await once(child.stdout, "data");
  child.kill("SIGTERM");
  // The pipes close only when every process that holds them has gone.
  assert.equal((await once(child, "close"))[0], 143);
  assert.equal(existsSync(join(workspace, "late")), false);
});

test("without the sandbox runtime, says what to install and runs nothing", async () => {
  const install = join(root, "install/node_modules/@guarded");
  for (const part of ["dist", "package.json"])
    cpSync(join(packages, "policy", part), join(install, "policy", part), { recursive: true });
  symlinkSync(join(packages, "sanitize"), join(install, "sanitize"));
  const { runConfined } = await import(pathToFileURL(join(install, "policy/dist/sandbox/index.js")));
  const attempt = runConfined({
    role: "worker",
    command: ["touch", join(workspace, "ran")],
    config: { workspace },
    env,
  });
  await assert.rejects(attempt, { code: "sandbox_unavailable", message: /npm install @anthropic-ai\/sandbox-runtime/ });
  assert.equal(existsSync(join(workspace, "ran")), false);
});
