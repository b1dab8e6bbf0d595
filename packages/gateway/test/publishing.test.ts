import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { status } from "../src/index.js";
import { Store } from "../src/records/store.js";
import { createWorld, eventually, failsWith, git, script, startWorld } from "./world.js";

function stubEnv(name, value) {
  vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

test("only the approved commit is pushed, even after the worker's branch has moved", async () => {
  stubEnv("SUDO_USER", "approver");
  const world = await startWorld();
  const sha = world.commit();
  const receipt = await world.ask("7", sha);
  expect(receipt).toEqual({ id: expect.any(String), state: "pending" });
  const later = world.commit();
  await expect(world.gateway.approve(receipt.id, later)).rejects.toEqual(failsWith("sha_mismatch"));
  await expect(world.gateway.approve(receipt.id, sha.slice(0, 12))).rejects.toEqual(failsWith("invalid_argument"));
  expect(world.refs()).toEqual({ main: world.base });

  await world.gateway.approve(receipt.id, sha);
  await world.reaches(receipt.id, { state: "published", branch: "bot/task-7", problem: null });
  expect(world.refs()).toEqual({ main: world.base, "bot/task-7": sha });
  const { username } = userInfo();
  expect(world.gateway.log().map(({ who, event, detail }) => [who, event, detail.sha])).toEqual([
    [`worker (claims ${username})`, "requested", sha],
    [`approver as ${username}`, "approved", sha],
    ["gateway", "push_started", sha],
    ["gateway", "published", sha],
  ]);
  for (const { at } of world.gateway.log()) expect(Date.now() - Date.parse(at)).toBeLessThan(120_000);

  expect(await world.ask("7", later)).toMatchObject({ state: "pending" });
  expect(await status({ socket: world.socket, repo: "site", task: "7" })).toMatchObject({ sha: later });
  expect(world.refs()["bot/task-7"]).toBe(sha);
});

test("an approval covers neither another task nor another repository", async () => {
  const world = createWorld();
  git(world.root, "clone --bare remote.git other.git");
  world.config.repos.other = { url: join(world.root, "other.git") };
  await world.start();
  const sha = world.commit();
  const { id } = await world.ask("1", sha);
  await world.gateway.approve(id, sha);
  await world.reaches(id, { state: "published" });
  expect(await world.ask("1", sha)).toEqual({ id, state: "published" });
  expect(await world.ask("2", sha)).toMatchObject({ state: "pending" });
  expect(await world.ask("1", sha, { repo: "other" })).toMatchObject({ state: "pending" });
  expect(git(join(world.root, "other.git"), "branch")).toBe("* main");
});

test("a new commit supersedes an approved one that is not pushed yet, and going back needs a new approval", async () => {
  const world = await startWorld();
  const first = world.commit();
  const { id } = await world.ask("1", first);
  renameSync(world.remote, `${world.remote}.away`);
  await world.gateway.approve(id, first);
  await world.ask("1", world.commit());
  renameSync(`${world.remote}.away`, world.remote);
  await expect(world.gateway.approve(id, first)).rejects.toEqual(failsWith("already_decided"));
  git(world.clone, ["reset", "--hard", first]);
  const again = await world.ask("1", first);
  expect(again.id).not.toBe(id);
  expect(world.gateway.list().requests.map(({ state }) => state)).toEqual(["superseded", "superseded", "pending"]);
  expect(world.refs()).toEqual({ main: world.base });
});

test("a rejection stands", async () => {
  const world = await startWorld();
  const sha = world.commit();
  const { id } = await world.ask("1", sha);
  expect(world.gateway.reject(id, "Not now").state).toBe("rejected");
  expect(await world.ask("1", sha)).toEqual({ id, state: "rejected" });
  await expect(world.gateway.approve(id, sha)).rejects.toEqual(failsWith("already_decided"));
  expect(world.gateway.log(id)[1]).toMatchObject({ event: "rejected", detail: { reason: "Not now" } });
});

test("a rejection during the push says so, and the record then follows the remote", async () => {
  const world = await startWorld();
  const [began, go] = [join(world.root, "began"), join(world.root, "go")];
  script(join(world.remote, "hooks/pre-receive"), `touch ${began}; until [ -e ${go} ]; do sleep 0.05; done`);
  const sha = world.commit();
  const { id } = await world.ask("1", sha);
  const approving = world.gateway.approve(id, sha);
  await eventually(() => expect(existsSync(began)).toBe(true));
  expect(world.gateway.reject(id)).toMatchObject({ state: "rejected", problem: { code: "push_under_way" } });
  writeFileSync(go, "");
  await approving;
  await world.reaches(id, { state: "published" });
});

test("rewritten history is not forced over the branch", async () => {
  const world = await startWorld();
  const first = world.commit();
  git(world.clone, "push origin work:refs/heads/bot/task-1");
  const rewritten = world.commit(undefined, { on: "main" });
  const { id } = await world.ask("1", rewritten);
  await world.gateway.approve(id, rewritten);
  await world.reaches(id, { state: "failed", problem: { code: "not_fast_forward" } });
  expect(world.refs()["bot/task-1"]).toBe(first);
});

test("the remote's refusal fails the request, only the log quotes it, and a person can try again", async () => {
  const world = await startWorld();
  const hook = script(join(world.remote, "hooks/pre-receive"), "echo KUMQUAT >&2; exit 1");
  const sha = world.commit();
  const { id } = await world.ask("1", sha);
  await world.gateway.approve(id, sha);
  await world.reaches(id, { state: "failed", problem: { code: "push_refused" } });
  expect(JSON.stringify(await world.status(id))).not.toContain("KUMQUAT");
  expect(world.gateway.log(id).at(-1).detail.detail).toContain("KUMQUAT");
  rmSync(hook);
  await world.gateway.approve(id, sha);
  await world.reaches(id, { state: "published" });
});

test("a remote that is unreachable from the start is retried, visibly", async () => {
  const world = createWorld();
  renameSync(world.remote, `${world.remote}.away`);
  await world.start();
  const sha = world.commit();
  const { id } = await world.ask("1", sha);
  expect(await world.gateway.show(id)).toMatchObject({ base_sha: null, diff: expect.stringContaining("+A site.") });
  await world.gateway.approve(id, sha);
  await world.reaches(id, { state: "approved", problem: { code: "remote_unreachable" } });
  await eventually(() => expect(world.events(id).filter((event) => event === "push_failed").length).toBeGreaterThan(2));
  renameSync(`${world.remote}.away`, world.remote);
  await world.reaches(id, { state: "published", problem: null });
  expect(world.refs()["bot/task-1"]).toBe(sha);
});

test("the clone's hooks, remotes, configuration, replace refs, grafts and tags have no effect", async () => {
  const world = await startWorld();
  const { clone, root } = world;
  const decoy = world.commit({ "page.txt": "decoy\n" });
  const parent = world.commit({ "other.txt": "parent\n" }, { on: "main" });
  const sha = world.commit({ "page.txt": "real\n" });
  git(root, "init --bare elsewhere.git");
  git(clone, ["tag", "-a", "v1", "-m", "Release", sha]);
  git(clone, ["tag", "work", decoy]);
  git(clone, ["replace", sha, decoy]);
  writeFileSync(join(clone, ".git/info/grafts"), `${parent}\n`);
  const mark = `touch ${join(root, "ran")}`;
  for (const hook of ["pre-push", "reference-transaction", "pre-auto-gc"])
    script(join(clone, ".git/hooks", hook), mark);
  const settings = {
    "remote.origin.url": join(root, "elsewhere.git"),
    [`url.${join(root, "elsewhere.git")}.insteadOf`]: world.remote,
    "push.followTags": "true",
    "core.fsmonitor": mark,
    "core.sshCommand": mark,
    "diff.external": mark,
    "uploadpack.packObjectsHook": mark,
  };
  for (const [key, value] of Object.entries(settings)) git(clone, ["config", key, value]);
  // Nor has the git configuration of the gateway's own user.
  writeFileSync(join(root, ".gitconfig"), `[include]\npath = ${join(clone, ".git/config")}\n`);
  stubEnv("HOME", root);

  const { id } = await world.ask("1", sha);
  const { diff, commits } = await world.gateway.show(id);
  expect(diff).toContain("+real");
  expect(commits.map((commit) => commit.sha)).toEqual([parent, sha]);
  await world.gateway.approve(id, sha);
  await world.reaches(id, { state: "published" });
  expect(world.refs()).toEqual({ main: world.base, "bot/task-1": sha });
  expect(git(join(root, "elsewhere.git"), "for-each-ref")).toBe("");
  expect(existsSync(join(root, "ran"))).toBe(false);
});

test("a shallow clone that is behind the base sends only its own commit", async () => {
  const world = await startWorld();
  world.commit();
  git(world.clone, "push origin work:main");
  git(world.root, ["clone", "--depth=1", `file://${world.remote}`, "shallow"]);
  world.commit();
  git(world.clone, "push origin work:main");
  const clone = join(world.root, "shallow");
  git(clone, "commit --allow-empty -m Work");
  const { id } = await world.ask("1", git(clone, "rev-parse HEAD"), { clone, branch: "main" });
  expect((await world.gateway.show(id)).commits).toHaveLength(1);
});

test.each([
  ["commit", "", (text) => text.replace("Change", "Chanqe")],
  ["tree", ":", (text) => text.replace("page", "pane")],
  ["blob", ":page.txt", (text) => text.replace("version", "VERSION")],
])("a %s that changes in the gateway's repository after import is not pushed", async (type, path, alter) => {
  const world = await startWorld();
  const sha = world.commit();
  const { id } = await world.ask("1", sha);
  const mirror = join(world.state, "repos/site.git");
  // Loose objects are simple to alter.
  renameSync(join(mirror, "objects/pack"), join(world.root, "packs"));
  for (const name of readdirSync(join(world.root, "packs")).filter((name) => name.endsWith(".pack"))) {
    execFileSync("sh", ["-c", `git unpack-objects -q < ${join(world.root, "packs", name)}`], { cwd: mirror });
  }
  const object = git(mirror, ["rev-parse", sha + path]);
  const content = alter(execFileSync("git", ["cat-file", type, object], { cwd: mirror, encoding: "latin1" }));
  const file = join(mirror, "objects", object.slice(0, 2), object.slice(2));
  rmSync(file);
  writeFileSync(file, deflateSync(Buffer.from(`${type} ${content.length}\0${content}`, "latin1")));
  await world.gateway.approve(id, sha);
  await world.reaches(id, { state: "failed", problem: { code: "commit_damaged" } });
  expect(world.refs()).toEqual({ main: world.base });
});

test("a request whose record changes after its approval is not pushed", async () => {
  const world = await startWorld();
  const sha = world.commit();
  const { id } = await world.ask("1", sha);
  await world.service.close();
  await world.gateway.approve(id, sha);
  const store = new Store(world.state);
  store.run("UPDATE requests SET task = '2'");
  store.close();
  await world.start();
  await world.reaches(id, { state: "failed", problem: { code: "approval_mismatch" } });
  expect(world.refs()).toEqual({ main: world.base });
});
