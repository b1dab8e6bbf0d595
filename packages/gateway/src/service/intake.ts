import { createWriteStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { GuardedError } from "@guarded/sanitize";
import { importPack } from "../git/import-pack.js";
import { type Offer, tooLarge } from "../protocol.js";
import { requireRoom, submit } from "../records/decisions.js";
import type { RepoContext } from "./context.js";

export const INCOMING_FOLDER: string = "incoming";

/** A slow remote must not keep a worker from handing in its work. */
const FETCH_PATIENCE_MS: number = 10_000;
/** How many requests of the largest size may lie on the disk at once. */
const SPOOL_FACTOR: number = 10;

/** Takes workers' commits into one repository's mirror. */
export class Intake {
  readonly #context: RepoContext;
  #queue: Promise<unknown> = Promise.resolve();
  #spooledBytes: number = 0;

  constructor(context: RepoContext) {
    this.#context = context;
  }

  async offer(commits: readonly string[]): Promise<Offer> {
    const { mirror, remote, settings } = this.#context;
    // If the fetch fails, the last base will do here. The failure shows when something depends on the remote.
    await Promise.race([remote.fetchBase().catch(() => {}), sleep(FETCH_PATIENCE_MS, undefined, { ref: false })]);
    return { known: await mirror.known(commits), max_bytes: settings.limits.maxBytes };
  }

  /** Gives the request's id. */
  async receive(task: string, sha: string, who: string, body: Readable): Promise<string> {
    const { store, mirror, settings } = this.#context;
    const { maxBytes, maxPending } = settings.limits;
    const repo = mirror.repo.name;
    const folder = await mkdtemp(join(settings.state, INCOMING_FOLDER, "request-"));
    const pack = join(folder, "upload");
    const spooled = { bytes: 0 };
    try {
      await pipeline(this.#metered(body, spooled), createWriteStream(pack));
      // The upload is whole before it joins the queue, so a stalled worker holds up nobody.
      return await this.#inTurn(async () => {
        requireRoom(store, repo, task, maxPending);
        const base_sha = await importPack(mirror, { folder, pack, sha, maxBytes });
        const id = submit(store, { repo, task, sha, base_sha }, who);
        this.#context.wake();
        return id;
      });
    } finally {
      this.#spooledBytes -= spooled.bytes;
      await rm(folder, { recursive: true, force: true });
    }
  }

  /** Each import adds a pack, and git slows down as they pile up. */
  async tidy(): Promise<void> {
    await this.#inTurn(() => this.#context.mirror.git.text(["gc", "--auto", "--quiet"]));
  }

  async *#metered(body: Readable, spooled: { bytes: number }): AsyncGenerator<Buffer> {
    const { maxBytes } = this.#context.settings.limits;
    // The connection has to outlive a refusal, to carry it.
    for await (const chunk of body.iterator({ destroyOnReturn: false })) {
      spooled.bytes += chunk.length;
      this.#spooledBytes += chunk.length;
      if (spooled.bytes > maxBytes) throw tooLarge(maxBytes);
      if (this.#spooledBytes > SPOOL_FACTOR * maxBytes) throw gatewayBusy();
      yield chunk;
    }
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }
}

export function gatewayBusy(): GuardedError {
  return new GuardedError("gateway_busy", "The gateway has too many requests in hand. Try again shortly.");
}
