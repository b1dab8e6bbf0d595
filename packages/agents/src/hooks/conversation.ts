import * as fs from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { createProvenance, type Provenance, type ProvenanceRecord } from "@guarded/policy";
import { GuardedError } from "@guarded/sanitize/url/core";
import { CONVERSATION_LIFETIME_MS, SNAPSHOT_EVERY_BYTES } from "./limits.js";

/** One line of the log. */
export interface Entry {
  provenance: ProvenanceRecord;
  /** Present if a result was changed, with the real paths of the files that it may have come from. */
  filtered?: string[];
}

export interface Memory {
  provenance: Provenance;
  /** Undefined until a result has been changed. */
  filtered?: Set<string>;
}

/** Stands in for a line that cannot be read: any address may have been in it, and a finding too. */
const LOST: Entry = {
  provenance: { version: 1, user: [], untrusted: [], links: [], full: true, awaiting_user: true },
  filtered: [],
};

const FILE_NAME = /^(?:claude-code|gemini)-.*\.(?:log|snapshot)(?:\.\d+)?$/;

export function defaultStateFolder(): string {
  const { XDG_STATE_HOME = "" } = process.env;
  return join(isAbsolute(XDG_STATE_HOME) ? XDG_STATE_HOME : join(homedir(), ".local", "state"), "guarded", "hooks");
}

/**
 * What the hooks of one conversation share. Parallel hooks need no lock: the log only grows, by one write for each
 * event, and a snapshot says how much of the log it covers, so whichever snapshot is renamed into place is right.
 */
export class Conversation {
  readonly #folder: string;
  readonly #log: string;
  readonly #snapshot: string;

  constructor(folder: string, name: string) {
    const stem = join(folder, name.replace(/[^\w-]/g, (unit) => `%${unit.charCodeAt(0).toString(16)}`).slice(0, 200));
    [this.#folder, this.#log, this.#snapshot] = [folder, `${stem}.log`, `${stem}.snapshot`];
  }

  append(entry: Entry): void {
    this.#onDisk(() => {
      fs.mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      // The first line break ends whatever a killed hook left unfinished.
      fs.appendFileSync(this.#log, `\n${JSON.stringify(entry)}\n`, { mode: 0o600 });
    });
  }

  recall(): Memory {
    return this.#onDisk(() => {
      const memory: Memory = { provenance: createProvenance() };
      if (!fs.statSync(this.#log, { throwIfNoEntry: false })) return memory;
      const covered = this.#restore(memory);
      const tail = readFrom(this.#log, covered);
      // Another hook may be in the middle of the last line.
      const length = tail.lastIndexOf("\n") + 1;
      for (const line of tail.toString("utf8", 0, length).split("\n")) if (line !== "") replay(memory, line);
      if (length >= SNAPSHOT_EVERY_BYTES) this.#save(memory, covered + length);
      return memory;
    });
  }

  /** When a conversation starts, removes those that ended long ago. */
  forgetOthers(): void {
    if (fs.existsSync(this.#log) || !fs.existsSync(this.#folder)) return;
    this.#onDisk(() => {
      for (const name of fs.readdirSync(this.#folder).filter((entry) => FILE_NAME.test(entry))) {
        const path = join(this.#folder, name);
        const log = fs.statSync(path.replace(/\.snapshot$/, ".log"), { throwIfNoEntry: false });
        if (!log || Date.now() - log.mtimeMs > CONVERSATION_LIFETIME_MS) fs.rmSync(path, { force: true });
      }
    });
  }

  /** Gives the number of the log's bytes that the snapshot stands for. */
  #restore(memory: Memory): number {
    try {
      const { covered, ...entry } = JSON.parse(fs.readFileSync(this.#snapshot, "utf8")) as Entry & { covered: number };
      if (!(covered <= fs.statSync(this.#log).size)) return 0;
      apply(memory, entry);
      return covered;
    } catch {
      // The log has everything that a missing or damaged snapshot had.
      return 0;
    }
  }

  #save({ provenance, filtered }: Memory, covered: number): void {
    const draft = `${this.#snapshot}.${process.pid}`;
    fs.writeFileSync(draft, JSON.stringify({ covered, provenance, filtered: filtered && [...filtered] }), {
      mode: 0o600,
    });
    fs.renameSync(draft, this.#snapshot);
  }

  #onDisk<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      const advice = "Make it writable, or set XDG_STATE_HOME.";
      throw new GuardedError(
        "state_unavailable",
        `Cannot keep the conversation in ${this.#folder} (${code}). ${advice}`,
      );
    }
  }
}

function replay(memory: Memory, line: string): void {
  try {
    apply(memory, JSON.parse(line));
  } catch {
    apply(memory, LOST);
  }
}

function apply(memory: Memory, { provenance, filtered }: Entry): void {
  memory.provenance.add(provenance);
  if (!filtered) return;
  memory.filtered ??= new Set();
  for (const path of filtered) memory.filtered.add(path);
}

function readFrom(path: string, start: number): Buffer {
  const file = fs.openSync(path, "r");
  try {
    const bytes = Buffer.allocUnsafe(fs.fstatSync(file).size - start);
    return bytes.subarray(0, fs.readSync(file, bytes, 0, bytes.length, start));
  } finally {
    fs.closeSync(file);
  }
}
