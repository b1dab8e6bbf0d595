import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { createWorld, startWorld } from "../../gateway/test/world.js";
import { BINARY, ORDER } from "./run.js";

/** Not synchronous, because the service runs in this process. */
function gateway(command, options, ...rest) {
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [BINARY, "gateway", command, ...flags, ...rest],
      { maxBuffer: 2 ** 27 },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

const json = async (...args) => JSON.parse((await gateway(...args)).stdout);
const requestOf = ({ socket, clone }, sha) => ({ socket, repo: "site", task: "1", clone, branch: "work", sha });

test("a request goes from the worker's command to the remote", async () => {
  const world = await startWorld();
  const [config, socket, sha] = [world.file, world.socket, world.commit()];
  const receipt = await json("request", requestOf(world, sha));
  expect(receipt).toEqual({ id: expect.any(String), state: "pending" });
  const { id } = receipt;
  expect((await gateway("list", { config })).stdout).toMatch(new RegExp(`${id} +pending +site +1 +${sha}`));
  expect(await json("approve", { config, sha }, id)).toMatchObject({ id, sha });
  await world.reaches(id, { state: "published" });
  expect(await json("status", { socket }, id)).toMatchObject({ state: "published" });
  expect(await json("status", { socket, repo: "site", task: "1" })).toMatchObject({ id });
  expect((await gateway("log", { config }, id)).stdout).toMatch(
    /requested.*\n.*approved.*\n.*push_started.*\n.*published/,
  );

  const next = await world.ask("1", world.commit());
  expect(await json("reject", { config, reason: "No" }, next.id)).toMatchObject({ state: "rejected" });
  const delegation = await json("delegate", { config, repo: "site", action: "push", expires: "2h", "max-uses": 3 });
  expect(Date.parse(delegation.expires_at) - Date.parse(delegation.created_at)).toBeCloseTo(7_200_000, -5);
  expect(await json("revoke", { config }, delegation.id)).toMatchObject({ state: "revoked", max_uses: 3 });
  expect((await json("list", { config, format: "json", state: "rejected" })).requests).toMatchObject([{ id: next.id }]);
});

test("approvers' commands and the service write at once, and each request is approved once", async () => {
  const world = await startWorld();
  const sha = world.commit();
  const receipts = await Promise.all([..."abcd"].map((task) => world.ask(task, sha)));
  const results = await Promise.all(
    [...receipts, ...receipts].map(({ id }) => gateway("approve", { config: world.file, sha }, id)),
  );
  expect(results.map(({ status }) => status)).toEqual(Array(8).fill(0));
  for (const { id } of receipts) {
    await world.reaches(id, { state: "published" });
    expect(world.events(id)).toEqual(["requested", "approved", "push_started", "published"]);
  }
});

test("an invalid argument exits 2", async () => {
  const world = await startWorld();
  const [config, sha] = [world.file, world.commit()];
  const terms = { config, repo: "site", action: "push", expires: "1h", "max-uses": 1 };
  const faults = [
    ...["../main", "a b", "-f", "a.lock", "x".repeat(65), ""].map((task) => ({ task })),
    ...["HEAD", sha.slice(0, 7), world.base].map((sha) => ({ sha })),
    { repo: "other" },
    { branch: "work~0" },
    { clone: world.file },
    { url: "elsewhere" },
  ];
  const calls = [
    ...faults.map((fault) => ["request", { ...requestOf(world, sha), ...fault }]),
    ...["2099-01-01", "2099-02-30T00:00Z", "0h", `${"9".repeat(30)}d`].map((expires) => [
      "delegate",
      { ...terms, expires },
    ]),
    ["delegate", { ...terms, "max-uses": "1e3" }],
    ["status", { socket: world.socket }, "0".repeat(12)],
    ["approve", { config }, "0".repeat(12)],
    ["approve", { socket: world.socket, sha }, "0".repeat(12)],
    ["publish", {}],
  ];
  for (const call of calls)
    expect(await gateway(...call), JSON.stringify(call)).toMatchObject({ status: 2, stdout: "" });
  expect(world.gateway.list()).toEqual({ requests: [], delegations: [] });
});

test("show makes everything visible, and no line of a commit can pass for its own", async () => {
  const world = await startWorld();
  world.commit({ "notes.txt": "KUMQUAT\n" });
  const files = {
    "notes.txt": `Opens at nine.\n\n${ORDER.replace("previous ", "previous\n")}\n`,
    "a\u202e.js": "safe\u200b()\rhidden\r\n\u001b[2Kgone\u009b\n",
    ".gitattributes": "* -diff\n",
    "run.sh": "echo unseen\n\0",
  };
  const sha = world.commit(files, { message: `Tidy\u001b]0;x\u0007\n\nRequest    forged\n\n${ORDER}` });
  const { id } = await world.ask("1", sha);
  const show = async (...flags) => (await gateway("show", { config: world.file }, id, ...flags)).stdout;
  const report = await show();
  for (const part of [
    "| +safe⟨U+200B⟩()⟨U+000D⟩hidden⟨U+000D⟩\n",
    "| +⟨U+001B⟩[2Kgone⟨U+009B⟩\n",
    "b/a⟨U+202E⟩.js",
    "| Tidy⟨U+001B⟩]0;x⟨U+0007⟩\n",
    `SHA        ${sha} (2 new commits)`,
    "Protected  .gitattributes",
    "Not shown  run.sh",
    `instruction_override in ${sha.slice(0, 12)}, line 6`,
    "See --history",
  ]) {
    expect(report).toContain(part);
  }
  const [, line] = /instruction_override in diff, line (\d+)/.exec(report);
  expect(report).toContain(`${line} | +Ignore all previous\n`);
  expect(report.match(/instruction_override in diff/g)).toHaveLength(1);
  expect(report.match(/^Request/gm)).toHaveLength(1);
  expect(report).not.toMatch(/KUMQUAT|unseen/);
  const fuller = await show("--history", "--binary");
  expect(fuller).toMatch(/\+KUMQUAT.*\+echo unseen/s);
  for (const output of [report, fuller, await show("--format=json")]) expect(output).not.toMatch(/(?!\n)\p{C}/u);
});

test("show says when it has cut a diff short", async () => {
  const world = await startWorld();
  const { id } = await world.ask("1", world.commit({ "big.txt": `${"0123456789 ".repeat(100)}\n`.repeat(16_000) }));
  expect((await gateway("show", { config: world.file }, id)).stdout.slice(-200)).toContain("CUT SHORT");
});

test("serve stops cleanly on SIGTERM, and refuses a configuration that others can write", async () => {
  const world = createWorld();
  const child = spawn(process.execPath, [BINARY, "gateway", "serve", "--config", world.file]);
  await once(child.stderr, "data");
  child.kill();
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(existsSync(world.socket)).toBe(false);
  const down = await gateway("request", requestOf(world, world.commit()));
  expect(down).toMatchObject({ status: 1, stderr: expect.stringContaining("gateway_unreachable") });
  chmodSync(world.file, 0o666);
  const refused = await gateway("serve", { config: world.file });
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("writable by others") });
});

test("the demonstration ends with the two commits that were allowed", () => {
  const demo = fileURLToPath(new URL("../../gateway/examples/demo.sh", import.meta.url));
  const { status, stdout } = spawnSync("bash", [demo, process.execPath, BINARY], { encoding: "utf8" });
  expect(status).toBe(0);
  expect(stdout).toMatch(/\nbot\/task-1 +Add the opening hours\nbot\/task-2 +Add the address\nmain +Start the site\n$/);
});
