import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { writeFolder } from "../../review/test/support.js";
import { appendLog, readLog } from "../src/records/log.js";
import { MIGRATIONS } from "../src/records/migrations.js";
import { Store } from "../src/records/store.js";
import { failsWith } from "./world.js";

const NEXT = [...MIGRATIONS, "ALTER TABLE requests ADD COLUMN note TEXT"];

function open(folder, migrations) {
  const store = new Store(folder, migrations);
  onTestFinished(() => store.close());
  return store;
}

/** Runs `code` in another process, with the same database open as `store`. */
function elsewhere(folder, code) {
  const source = `import { Store } from "${new URL("../src/records/store.ts", import.meta.url)}";
    const store = new Store(${JSON.stringify(folder)}); ${code}`;
  return once(
    spawn(process.execPath, ["--import=tsx", "--input-type=module", "-e", source], { stdio: "inherit" }),
    "exit",
  );
}

test("a process killed after its changes reached the file leaves no lock and no trace", async () => {
  const folder = writeFolder({});
  const store = open(folder);
  store.run(
    "CREATE TABLE t AS WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 5000) SELECT 'old' v, randomblob(1000) p FROM n",
  );
  const before = readFileSync(join(folder, "gateway.db"));
  const kill = `store.transaction(() => { store.run("UPDATE t SET v = 'new'"); process.kill(process.pid, "SIGKILL"); })`;
  expect(await elsewhere(folder, kill)).toEqual([null, "SIGKILL"]);
  expect(existsSync(join(folder, "gateway.db-journal"))).toBe(true);
  expect(readFileSync(join(folder, "gateway.db")).equals(before)).toBe(false);
  expect(store.all("SELECT v, count(*) n FROM t GROUP BY v")).toEqual([{ v: "old", n: 5000 }]);
  expect(store.all("PRAGMA integrity_check")).toEqual([{ integrity_check: "ok" }]);
});

test("processes that create, read and write the database at once lose no update", async () => {
  const folder = writeFolder({});
  const count = `store.run("CREATE TABLE IF NOT EXISTS t AS SELECT 0 n");
    for (let i = 0; i < 50; i++) store.transaction(() => store.run("UPDATE t SET n = ?", store.all("SELECT n FROM t")[0].n + 1));`;
  const exits = await Promise.all([1, 2, 3, 4].map(() => elsewhere(folder, count)));
  expect(exits.map(([code]) => code)).toEqual([0, 0, 0, 0]);
  expect(open(folder).all("SELECT n FROM t")).toEqual([{ n: 200 }]);
});

test("a later release migrates the records, and this one then refuses them, even while running", () => {
  const folder = writeFolder({});
  const running = open(folder);
  appendLog(running, "someone", "tested");
  const later = open(folder, NEXT);
  expect(later.all("PRAGMA user_version")).toEqual([{ user_version: NEXT.length }]);
  expect(later.all("SELECT note FROM requests")).toEqual([]);
  expect(() => open(folder)).toThrow(failsWith("newer_schema"));
  expect(() => appendLog(running, "someone", "again")).toThrow(failsWith("newer_schema"));
  expect(readLog(later)).toMatchObject([{ event: "tested" }]);
});

test("a migration that fails changes nothing", () => {
  const folder = writeFolder({});
  open(folder);
  expect(() => open(folder, [...NEXT, "NOT SQL"])).toThrow(failsWith("database_error"));
  expect(() => open(folder).all("SELECT note FROM requests")).toThrow(failsWith("database_error"));
});

test("migrations that have shipped stay as they are", () => {
  const digests = MIGRATIONS.map((step) => createHash("sha256").update(step).digest("hex").slice(0, 12));
  expect(digests).toEqual(["8b74a7ec20fc"]);
});

test("a file that is no database is refused and left alone", () => {
  const folder = writeFolder({});
  const content = "Not a database. ".repeat(100);
  writeFileSync(join(folder, "gateway.db"), content);
  expect(() => open(folder)).toThrow(failsWith("database_error"));
  expect(readFileSync(join(folder, "gateway.db"), "utf8")).toBe(content);
});

test.each([
  "DELETE FROM log",
  "UPDATE log SET who = 'other'",
  "REPLACE INTO log VALUES (1, 0, 'other', 'x', NULL, '{}')",
])("the log refuses %s", (sql) => {
  const store = open(writeFolder({}));
  appendLog(store, "someone", "tested", undefined, { reason: "a\0b\ud800" });
  expect(() => store.run(sql)).toThrow(expect.objectContaining({ detail: expect.stringContaining("append-only") }));
  expect(readLog(store)).toMatchObject([{ who: "someone", detail: { reason: "a\0b\ud800" } }]);
});
