import { createHash, type Hash } from "node:crypto";
import { DetailedError } from "../errors.js";
import { asLines, gitFailed } from "./git.js";
import { type Mirror, range } from "./mirror.js";

/**
 * Hashes the commit again, with every object that it adds to the base branch. Git's own `--verify-objects` will not
 * do: it exits 0 on a blob that does not match.
 */
export async function verifyCommit(mirror: Mirror, sha: string): Promise<void> {
  const walk = ["rev-list", "--objects", "--no-object-names", ...range(sha, await mirror.baseSha())];
  const listed = await mirror.git.attempt(walk, { maxBytes: Infinity });
  // Stopped from outside, which says nothing about the commit.
  if (listed.status === null) throw gitFailed(walk, listed);
  if (listed.status !== 0) throw damaged(listed.stderr);

  const names = [sha, ...String(listed.stdout).split("\n").slice(0, -1)];
  const hasher = new BatchHasher();
  const read = ["cat-file", "--batch=%(objecttype) %(objectsize)"];
  const outcome = await mirror.git.attempt(read, { input: asLines(names), onOutput: (chunk) => hasher.write(chunk) });
  if (outcome.status === null) throw gitFailed(read, outcome);
  const wrong = names.find((name, index) => hasher.digests[index] !== name);
  if (wrong !== undefined) throw damaged(`Object ${wrong}. ${outcome.stderr}`);
}

function damaged(detail: string): DetailedError {
  return new DetailedError("commit_damaged", "The gateway's copy of the commit does not match its SHA.", detail);
}

/** Reads `TYPE SIZE`, a line feed, the content and a line feed, over and over, in chunks that may end anywhere. */
class BatchHasher {
  readonly digests: string[] = [];
  #header: string = "";
  #hash: Hash | undefined;
  #remaining: number = 0;

  write(chunk: Buffer): void {
    for (let at = 0; at < chunk.length; ) {
      if (this.#hash === undefined) {
        this.#readHeader(String.fromCharCode(chunk[at++] as number));
      } else if (this.#remaining > 0) {
        const content = chunk.subarray(at, at + this.#remaining);
        this.#hash.update(content);
        this.#remaining -= content.length;
        at += content.length;
      } else {
        this.digests.push(this.#hash.digest("hex"));
        this.#hash = undefined;
        at++;
      }
    }
  }

  #readHeader(character: string): void {
    if (character !== "\n") {
      this.#header += character;
      return;
    }
    this.#hash = createHash("sha1").update(`${this.#header}\0`);
    this.#remaining = Number(this.#header.split(" ")[1]);
    this.#header = "";
  }
}
