import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { writeFolder } from "../../review/test/support.js";
import { openGateway, request, serve, status } from "../src/index.js";

const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Worker",
  GIT_AUTHOR_EMAIL: "worker@example.com",
  GIT_COMMITTER_NAME: "Worker",
  GIT_COMMITTER_EMAIL: "worker@example.com",
};

export const PASSING = { ci: ["true"], review: ["true"] };
export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 25 });
export const failsWith = (code) => expect.objectContaining({ name: "GuardedError", code });

export function git(folder, args, input) {
  const options = { cwd: folder, env: GIT_ENV, input, encoding: "utf8", stdio: "pipe" };
  return execFileSync("git", typeof args === "string" ? args.split(" ") : args, options).trim();
}

export function script(path, body) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return path;
}

/** A bare remote with one commit, a worker's clone of it, and a configuration. */
export function createWorld({ repo = {}, limits = {} } = {}) {
  const root = writeFolder({});
  const [remote, clone, state, socket, file] = ["remote.git", "clone", "state", "socket", "config.json"].map((name) =>
    join(root, name),
  );
  git(root, "init --bare -b main remote.git");
  git(root, "init -b main clone");
  git(clone, ["remote", "add", "origin", remote]);
  let count = 0;
  const world = {
    root,
    remote,
    clone,
    state,
    socket,
    file,
    config: { state, socket, repos: { site: { url: remote, ...repo } }, limits: { retryMs: 20, ...limits } },
    /** Commits on the branch `work`, starting from `on` if given. */
    commit(files = { "page.txt": `version ${++count}\n` }, { on, message = "Change the page" } = {}) {
      if (on) git(clone, ["checkout", "-B", "work", on]);
      for (const [name, content] of Object.entries(files)) {
        mkdirSync(dirname(join(clone, name)), { recursive: true });
        writeFileSync(join(clone, name), content);
      }
      git(clone, "add -A");
      git(clone, "commit --allow-empty --cleanup=verbatim -F -", message);
      return git(clone, "rev-parse HEAD");
    },
    /** Every ref of the remote. */
    refs: () =>
      Object.fromEntries(
        git(remote, ["for-each-ref", "--format=%(refname:short) %(objectname)"])
          .split("\n")
          .map((line) => line.split(" ")),
      ),
    ask: (task, sha, more) => request({ socket, repo: "site", task, clone, branch: "work", sha, ...more }),
    status: (id) => status({ socket, id }),
    reaches: (id, fields) => eventually(async () => expect(await world.status(id)).toMatchObject(fields)),
    events: (id) => world.gateway.log(id).map(({ event }) => event),
    delegate: (action = "push", maxUses = 5, lifeMs = 3_600_000) =>
      world.gateway.delegate({ repo: "site", action, maxUses, expiresAt: new Date(Date.now() + lifeMs) }),
    open() {
      world.gateway = openGateway(world.config);
      onTestFinished(world.gateway.close);
      return world.gateway;
    },
    async start() {
      world.service = await serve(world.config);
      onTestFinished(world.service.close);
      world.open();
      return world;
    },
  };
  world.base = world.commit({ "README.md": "A site.\n" });
  git(clone, "push origin main");
  git(clone, "checkout -b work");
  writeFileSync(file, JSON.stringify(world.config), { mode: 0o644 });
  return world;
}

export const startWorld = (options) => createWorld(options).start();
