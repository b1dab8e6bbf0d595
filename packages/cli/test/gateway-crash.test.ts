import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createWorld, eventually, PASSING, script } from "../../gateway/test/world.js";
import { BINARY } from "./run.js";

const GIT = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();

/** Starts the service with a git that sends it SIGKILL, once, before or after the command that matches `step`. */
async function startDoomed(world, when, step) {
  const armed = join(world.root, "armed");
  const strike = `case "$*" in *${step}*) rm ${armed} 2>/dev/null && kill -9 $PPID && exit 1;; esac`;
  const steps = [`${GIT} "$@"; status=$?`, strike];
  script(join(world.root, "bin/git"), `${(when === "before" ? steps.reverse() : steps).join("\n")}\nexit $status`);
  const env = { PATH: `${join(world.root, "bin")}:${process.env.PATH}` };
  const child = spawn(process.execPath, [BINARY, "gateway", "serve", "--config", world.file], { env });
  const exit = once(child, "exit");
  onTestFinished(() => child.kill("SIGKILL") && exit);
  expect(String(await once(child.stderr, "data"))).toContain("listening");
  world.open();
  writeFileSync(armed, "");
  return { exit };
}

const around = (...steps) => steps.flatMap((step) => ["before", "after"].map((when) => [when, step]));
const IMPORT = around("fetch", "index-pack", "update-ref");
const PUSH = around("--no-object-names", "--porcelain");
const count = (world, event) => world.events().filter((name) => name === event).length;

test.each([...IMPORT, ...PUSH])(
  "killed %s git %s, a person's approval holds and nothing else is pushed",
  async (when, step) => {
    const world = createWorld();
    const { exit } = await startDoomed(world, when, step);
    const sha = world.commit();
    const receipt = await world.ask("1", sha).catch(() => undefined);
    if (receipt) {
      await world.ask("unapproved", world.commit());
      const approving = world.gateway.approve(receipt.id, sha);
      await exit;
      await world.start();
      await approving;
    } else {
      await exit;
      await world.start();
      expect(world.refs()).toEqual({ main: world.base });
      const { id, state } = await world.ask("1", sha);
      expect(state).toBe("pending");
      await world.gateway.approve(id, sha);
    }
    expect(await exit).toEqual([null, "SIGKILL"]);
    await eventually(() => expect(count(world, "published")).toBe(1));
    expect(count(world, "approved")).toBe(1);
    expect(world.refs()).toEqual({ main: world.base, "bot/task-1": sha });
  },
);

test.each([
  ...[...around("icase"), ...PUSH].map((point) => [...point, "push"]),
  ...[...around("icase"), ...PUSH].map((point) => [...point, "merge"]),
])("killed %s git %s, a delegated %s spends one use", async (when, step, action) => {
  const world = createWorld({ repo: { checks: PASSING } });
  const { exit } = await startDoomed(world, when, step);
  world.delegate(action, 2);
  const sha = world.commit();
  await expect(world.ask("1", sha)).rejects.toMatchObject({ code: "gateway_unreachable" });
  expect(await exit).toEqual([null, "SIGKILL"]);
  await world.start();
  await eventually(() => expect(world.gateway.list().requests).toMatchObject([{ state: "published" }]));
  expect((await world.ask("1", sha)).state).toBe("published");
  expect(world.gateway.list().delegations).toMatchObject([{ uses: 1 }]);
  expect(world.refs()).toEqual({ main: action === "merge" ? sha : world.base, "bot/task-1": sha });
});

test.each([
  ["before", "pending"],
  ["after", "published"],
])("killed %s the push and revoked while down, the request ends %s", async (when, state) => {
  const world = createWorld();
  const { exit } = await startDoomed(world, when, "--porcelain");
  const delegation = world.delegate();
  const sha = world.commit();
  await Promise.allSettled([world.ask("1", sha), exit]);
  world.gateway.revoke(delegation.id);
  // Git leaves such a file when it dies with the service.
  const lock = join(world.state, "repos/site.git/refs/base.lock");
  writeFileSync(lock, "");
  await world.start();
  expect(existsSync(lock)).toBe(false);
  const later = await world.ask("2", sha);
  await world.gateway.approve(later.id, sha);
  await world.reaches(later.id, { state: "published" });
  expect(world.gateway.list().requests[0].state).toBe(state);
  expect(world.refs()["bot/task-1"]).toBe(state === "published" ? sha : undefined);
});
