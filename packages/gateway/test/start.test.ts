import { chmodSync, mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { writeFolder } from "../../review/test/support.js";
import { resolveSettings } from "../src/config.js";
import { openGateway, serve } from "../src/index.js";
import { createWorld, failsWith, script, startWorld } from "./world.js";

test.each([false, true])("the state folder is private (made beforehand: %s)", async (exists) => {
  const world = createWorld();
  if (exists) mkdirSync(world.state, { mode: 0o755 });
  await world.start();
  expect(statSync(world.state).mode & 0o777).toBe(0o700);
});

test.each([
  ["config.json", "646"],
  ["config.json", "664"],
  ["state", "770"],
  ["state", "1777"],
  ["state/gateway.db", "666"],
  [".", "777"],
  ["checks/ci", "757"],
  ["real", "777"],
  ["key", "640"],
])("it does not start when %s has mode %s", async (path, mode) => {
  const world = createWorld({ repo: { sshKey: "key", checks: { ci: ["checks/ci"] } } });
  const { root, config, file } = world;
  writeFileSync(join(root, "key"), "", { mode: 0o600 });
  mkdirSync(join(root, "real"), { mode: 0o755 });
  script(join(root, "real/ci"), "true");
  symlinkSync("real", join(root, "checks"));
  await (await serve(config, { file })).close();
  chmodSync(join(root, path), mode);
  await expect(serve(config, { file })).rejects.toEqual(failsWith("unsafe_permissions"));
});

test("an approver must be the owner of the state folder", async () => {
  const world = createWorld();
  expect(world.open).toThrow(failsWith("no_state"));
  await world.start();
  const other = vi.spyOn(process, "geteuid").mockReturnValue(process.geteuid() + 1);
  onTestFinished(() => other.mockRestore());
  expect(() => openGateway(world.config)).toThrow(failsWith("not_gateway_user"));
});

test("a second service takes neither the state nor the socket, and no file is taken for a stale socket", async () => {
  const world = await startWorld();
  const state = join(world.root, "second");
  await expect(serve({ ...world.config, socket: `${world.socket}2` })).rejects.toEqual(failsWith("already_running"));
  await expect(serve({ ...world.config, state })).rejects.toEqual(failsWith("socket_unavailable"));
  await expect(serve({ ...world.config, state, socket: world.file })).rejects.toEqual(failsWith("socket_unavailable"));
  expect(readFileSync(world.file, "utf8")).toContain("repos");
  expect((await world.ask("1", world.commit())).state).toBe("pending");
});

const withRepo = (repo) => ({ repos: { site: { url: "remote.git", ...repo } } });

test.each([
  [{ state: undefined }, "state must be a string"],
  [{ sokcet: "x" }, "sokcet is not a known key"],
  [{ socket: "s".repeat(200) }, "socket is over 103 bytes"],
  [{ repos: {} }, "repos must name a repository"],
  [{ repos: [{ url: "x" }] }, "repos must be an object"],
  [{ repos: { "../x": { url: "x" } } }, "must be named with"],
  [{ repos: { site: {} } }, "repos.site.url is missing"],
  [{ limits: { maxBytes: 0 } }, "limits.maxBytes must be a whole number"],
  [withRepo({ url: "https://user:KUMQUAT@example.com/a" }), "must hold no credentials"],
  [withRepo({ base: "main:other" }), "base must be a branch name"],
  [withRepo({ base: "bot/task-1" }), "must not be a task's branch"],
  [withRepo({ checks: { ci: "make test" } }), "checks.ci must be a list"],
  [withRepo({ protectedPaths: ["!docs"] }), "must be a glob"],
])("%j is refused", (fault, message) => {
  const resolve = () => resolveSettings({ state: "state", socket: "socket", ...withRepo({}), ...fault }, {});
  expect(resolve).toThrow(message);
  expect(resolve).not.toThrow("KUMQUAT");
});

test("relative paths start beside the configuration, and addresses stay as they are", () => {
  const folder = writeFolder({});
  const repos = { near: { url: "near.git" }, far: { url: "git@example.com:a/b.git", base: "release/1.x" } };
  const settings = resolveSettings({ state: "state", socket: "socket", repos }, { file: join(folder, "c.json") });
  expect(settings.state).toBe(join(folder, "state"));
  expect([...settings.repos.values()].map(({ url }) => url)).toEqual([join(folder, "near.git"), repos.far.url]);
});
