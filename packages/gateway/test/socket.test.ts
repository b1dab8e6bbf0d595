import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readdirSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { eventually, failsWith, git, startWorld } from "./world.js";

/** Sends raw bytes, and gives the answer's error code or state. */
async function send(world, bytes, { hangUp = false } = {}) {
  const connection = connect(world.socket);
  connection[hangUp ? "end" : "write"](bytes);
  const answer = JSON.parse((await text(connection)).split("\r\n\r\n").at(-1));
  return answer.error?.code ?? answer.state;
}

const head = (sha, length, more = "") =>
  `POST /request?repo=site&task=1&user=worker&sha=${sha}${more} HTTP/1.1\r\nContent-Length: ${length}\r\n\r\n`;
const post = (sha, body, more) => Buffer.concat([Buffer.from(head(sha, body.length, more)), body]);
const packOf = (world, objects) =>
  execFileSync("git", ["pack-objects", "-q", "--stdout"], {
    cwd: world.clone,
    input: objects.map((name) => `${name}\n`).join(""),
  });

async function expectUnharmed(world) {
  expect(world.gateway.list().requests).toEqual([]);
  await eventually(() => expect(readdirSync(join(world.state, "incoming"))).toEqual([]));
  const objects = (folder) => git(folder, "cat-file --batch-all-objects --batch-check").split("\n");
  expect(["", ...objects(world.remote)]).toEqual(expect.arrayContaining(objects(join(world.state, "repos/site.git"))));
  git(world.clone, "reset --hard main");
  expect((await world.ask("fine", world.commit())).state).toBe("pending");
}

test("malformed, oversized and stalled requests are refused and logged, and the service goes on", async () => {
  const world = await startWorld({ limits: { maxBytes: 10_000, requestTimeoutMs: 1_500 } });
  const sha = world.commit();
  const chunked = head(sha, 0).replace("Content-Length: 0", "Transfer-Encoding: chunked");
  const cases = [
    ["malformed_request", "hello\n"],
    ["malformed_request", Buffer.from([0, 255, 1, 254])],
    ["malformed_request", '{"op":"approve"}\n'],
    ["malformed_request", `GET /status?id=${"a".repeat(20_000)} HTTP/1.1\r\n\r\n`],
    ["malformed_request", `${head(sha, 500)}PACK`, { hangUp: true }],
    ["malformed_request", `${chunked}zz\r\n`],
    ["unknown_operation", "POST /approve?id=1 HTTP/1.1\r\n\r\n"],
    ["unknown_operation", "GET /log HTTP/1.1\r\n\r\n"],
    ["malformed_request", "CONNECT /log HTTP/1.1\r\n\r\n"],
    ["invalid_argument", "GET /status?id=%00%ff HTTP/1.1\r\n\r\n"],
    ["invalid_argument", "GET /status?id=%00%ff HTTP/1.1\r\n\r\n", { hangUp: true }],
    ["invalid_argument", "GET /request?repo=__proto__ HTTP/1.1\r\n\r\n"],
    ["invalid_argument", head(sha, 0).replace("task=1", "task=../../main")],
    ["invalid_argument", head(sha, 0).replace("task=1", "task=1%0A")],
    ["invalid_argument", head("HEAD", 0)],
    ["invalid_commit", head(sha, 0)],
    ["invalid_commit", post(sha, randomBytes(100)), { hangUp: true }],
    ["request_too_large", head(sha, 10_001)],
    ["request_too_large", `${chunked}${(20_000).toString(16)}\r\n${"a".repeat(20_000)}\r\n`],
    ["request_timeout", ""],
    ["request_timeout", "POST /requ"],
    ["request_timeout", `${head(sha, 500)}PACK`],
  ];
  const codes = cases.map(([code]) => code);
  expect(await Promise.all(cases.map(([, bytes, options]) => send(world, bytes, options)))).toEqual(codes);
  expect(
    world.gateway
      .log()
      .map(({ detail }) => detail.code)
      .sort(),
  ).toEqual(codes.sort());
  await expectUnharmed(world);
});

test("stalled workers hold up nobody, and too many of them get a refusal", async () => {
  const world = await startWorld({ limits: { requestTimeoutMs: 100_000 } });
  const sha = world.commit();
  const stall = () =>
    new Promise((resolve) => {
      const connection = connect(world.socket, () =>
        connection.write(`${head(sha, 500)}PACK`, () => resolve(connection)),
      );
      connection.on("error", () => {});
    });
  const stalled = [];
  while (stalled.length < 50) stalled.push(await stall());
  const { id } = await world.ask("1", sha);
  while (stalled.length < 512) stalled.push(await stall());
  await expect(world.status(id)).rejects.toEqual(failsWith("gateway_busy"));
  for (const connection of stalled) connection.destroy();
  await world.reaches(id, { state: "pending" });
});

test("objects that are not the named commit, are incomplete or fail fsck never enter the repository", async () => {
  const world = await startWorld();
  const { clone, base } = world;
  const sha = world.commit();
  const [tree, blob, baseTree, baseBlob] = git(clone, [
    "rev-parse",
    "HEAD:",
    "HEAD:page.txt",
    "main:",
    "main:README.md",
  ]).split("\n");
  const whole = [sha, tree, blob, base, baseTree, baseBlob];
  git(clone, "tag -a v1 -m Release");
  const tag = git(clone, "rev-parse v1");
  const dotGit = git(clone, "mktree", `100644 blob ${blob}\t.git\n`);
  const unsafe = git(clone, ["commit-tree", "-m", "Unsafe", dotGit]);
  const flipped = packOf(world, whole);
  flipped[40] ^= 1;
  const cases = [
    post("1".repeat(40), packOf(world, whole)),
    post(tree, packOf(world, whole)),
    post(tag, packOf(world, [tag, ...whole])),
    post(
      sha,
      packOf(
        world,
        whole.filter((object) => object !== blob),
      ),
    ),
    post(unsafe, packOf(world, [unsafe, dotGit, blob])),
    post(sha, flipped),
  ];
  for (const bytes of cases) expect(await send(world, bytes)).toBe("invalid_commit");
  await expectUnharmed(world);
  expect(await send(world, post(sha, packOf(world, whole), "&state=approved&branch=main&url=x"))).toBe("pending");
});

test("the size limit holds as sent, once unpacked, and for trees that multiply", async () => {
  const world = await startWorld({ limits: { maxBytes: 100_000 } });
  for (const content of [randomBytes(200_000), Buffer.alloc(200_000), Buffer.alloc(70 * 2 ** 20)]) {
    const sha = world.commit({ big: content }, { on: "main" });
    await expect(world.ask("1", sha)).rejects.toEqual(failsWith("request_too_large"));
  }
  git(world.clone, "reset --hard main");
  let tree = git(world.clone, "rev-parse main:");
  for (let depth = 0; depth < 9; depth++) {
    tree = git(world.clone, "mktree", [..."0123456789"].map((name) => `040000 tree ${tree}\t${name}\n`).join(""));
  }
  const sha = git(world.clone, ["commit-tree", "-p", "main", "-m", "Many", tree]);
  git(world.clone, ["branch", "many", sha]);
  await expect(world.ask("1", sha, { branch: "many" })).rejects.toEqual(failsWith("request_too_large"));
  await expectUnharmed(world);
});

test("only what is new counts against the limit, and a clone that is far behind still shares its history", async () => {
  const world = await startWorld({ limits: { maxBytes: 10_000 } });
  const large = world.commit({ big: randomBytes(200_000) });
  git(world.clone, "push origin work:main");
  const commit = (index) =>
    `commit refs/heads/main\ncommitter W <w@example.com> ${2e9 + index} +0000\ndata 0\n${index ? "" : `from ${large}\n`}\n`;
  git(world.remote, "fast-import", Array.from({ length: 3_000 }, (_, index) => commit(index)).join(""));
  expect((await world.ask("1", world.commit())).state).toBe("pending");
});

test("the number of waiting requests is limited", async () => {
  const world = await startWorld({ limits: { maxPending: 1 } });
  await world.ask("1", world.commit());
  await expect(world.ask("2", world.commit())).rejects.toEqual(failsWith("too_many_pending"));
  expect((await world.ask("1", world.commit())).state).toBe("pending");
});

test("a flood of refusals is counted, not written out", async () => {
  const world = await startWorld();
  for (let count = 0; count < 230; count++) await send(world, "hello\n");
  await world.service.close();
  const log = world.gateway.log();
  expect(log).toHaveLength(201);
  expect(log.at(-1)).toMatchObject({ event: "more_refused", detail: { count: 30 } });
});
