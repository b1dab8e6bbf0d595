import { join } from "node:path";
import { GuardedError } from "@guarded/sanitize";
// It locks through the kernel. The WebAssembly builds of SQLite cannot, and do not recover from a kill.
import Database from "libsql";
import { DetailedError, systemCode } from "../errors.js";
import { MIGRATIONS } from "./migrations.js";

type Value = string | number | null;

const BUSY_TIMEOUT_MS: number = 10_000;
/** Time for a service that is going down to let go. */
const LOCK_TIMEOUT_MS: number = 1_000;

/** The database. The service and any number of approvers' commands may have it open at once. */
export class Store {
  readonly #database: Database.Database;
  readonly #statements: Map<string, Database.Statement<[Value[]]>> = new Map();
  readonly #version: number;

  constructor(state: string, migrations: readonly string[] = MIGRATIONS) {
    this.#version = migrations.length;
    this.#database = open(join(state, "gateway.db"), BUSY_TIMEOUT_MS);
    try {
      // EXTRA also syncs the journal's removal, without which a power cut could undo a commit.
      explained(() => this.#database.exec("PRAGMA synchronous = EXTRA; PRAGMA foreign_keys = ON"));
      this.transaction(() => {
        const found = this.#storedVersion();
        for (const step of migrations.slice(found)) this.#database.exec(step);
        if (found < this.#version) this.#database.exec(`PRAGMA user_version = ${this.#version}`);
      });
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Takes the write lock first, so that what `work` reads is still true when it writes. Calls may nest. */
  transaction<Result>(work: () => Result): Result {
    const database = this.#database;
    if (!database.open) throw new GuardedError("gateway_closed", "The gateway has been closed.");
    if (database.inTransaction) return work();
    return explained(() => {
      database.exec("BEGIN IMMEDIATE");
      try {
        // Asked each time, because a newer release's command may migrate the file under a running service.
        this.#refuseNewerSchema();
        const result = work();
        database.exec("COMMIT");
        return result;
      } finally {
        if (database.inTransaction) database.exec("ROLLBACK");
      }
    });
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.transaction(() => this.#prepare(sql).all(values) as Row[]);
  }

  run(sql: string, ...values: Value[]): void {
    this.transaction(() => this.#prepare(sql).run(values));
  }

  close(): void {
    this.#statements.clear();
    if (this.#database.open) this.#database.close();
  }

  #prepare(sql: string): Database.Statement<[Value[]]> {
    const statement = this.#statements.get(sql) ?? this.#database.prepare<[Value[]]>(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #storedVersion(): number {
    const [row] = this.#prepare("SELECT * FROM pragma_user_version").all([]) as [{ user_version: number }];
    return row.user_version;
  }

  #refuseNewerSchema(): void {
    const found = this.#storedVersion();
    if (found <= this.#version) return;
    const message = `The database has schema version ${found}, and this release knows ${this.#version}. Upgrade Guarded.`;
    throw new GuardedError("newer_schema", message);
  }
}

/** Lets one service at a time use a state folder. The kernel lets go when the process dies. Gives the release. */
export function lockService(state: string): () => void {
  const lock = open(join(state, "service.lock"), LOCK_TIMEOUT_MS);
  try {
    lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    if (systemCode(error) !== "SQLITE_BUSY") throw databaseError(error);
    throw new GuardedError("already_running", `Another gateway is serving ${state}.`);
  }
  return () => {
    lock.exec("ROLLBACK");
    lock.close();
  };
}

function open(path: string, timeout: number): Database.Database {
  try {
    return new Database(path, { timeout });
  } catch (error) {
    throw databaseError(error);
  }
}

function explained<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw systemCode(error).startsWith("SQLITE_") ? databaseError(error) : error;
  }
}

function databaseError(error: unknown): GuardedError {
  const message = `The gateway's database cannot be used: ${systemCode(error) || "it does not open"}.`;
  return new DetailedError("database_error", message, String(error));
}
