import { createReadStream } from "node:fs";
import { mkdir, readdir, rename } from "node:fs/promises";
import { join } from "node:path";
import { GuardedError } from "@guarded/sanitize";
import { DetailedError } from "../errors.js";
import { tooLarge } from "../protocol.js";
import { EACH_COMMIT } from "./changes.js";
import type { GitOptions } from "./git.js";
import { type Mirror, range } from "./mirror.js";

export interface Upload {
  /** A scratch folder on the mirror's file system. The caller removes it. */
  folder: string;
  pack: string;
  sha: string;
  maxBytes: number;
}

/** Git needs some room for its own tables, however small the limit. */
const MIN_ALLOCATION: number = 64 * 2 ** 20;
/** Eight bytes a path: room for a few hundred thousand in one commit. */
const MAX_PATH_TABLE_BYTES: number = 4 * 2 ** 20;

/** Checks a worker's objects in quarantine, and only then moves them into the mirror. Gives the base's SHA. */
export async function importPack(mirror: Mirror, upload: Upload): Promise<string | null> {
  const { git } = mirror;
  const { folder, sha, maxBytes } = upload;
  await mkdir(join(folder, "pack"));
  const alone = { GIT_OBJECT_DIRECTORY: folder, GIT_ALLOC_LIMIT: String(Math.max(maxBytes + 1, MIN_ALLOCATION)) };
  // Quoted, because the variable is a list and the path may hold a colon.
  const env = { ...alone, GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(join(mirror.folder, "objects")) };

  // --strict runs fsck on each object, and refuses a link to one that is in neither the pack nor the mirror.
  const input = createReadStream(upload.pack);
  const indexed = await git
    .attempt(["index-pack", "--stdin", "--strict"], { env, input })
    .finally(() => input.destroy());
  if (indexed.stderr.includes("over limit")) throw tooLarge(maxBytes);
  if (indexed.status !== 0)
    throw invalidCommit("The objects are damaged, incomplete or refused by fsck.", indexed.stderr);

  const sizes = await git.list(["cat-file", "--batch-all-objects", "--batch-check=%(objectsize)"], { env: alone });
  if (sizes.reduce((total, size) => total + Number(size), 0) > maxBytes) throw tooLarge(maxBytes);

  const [type] = await git.list(["cat-file", "--batch-check=%(objecttype)"], { env, input: `${sha}\n` });
  if (type !== "commit") throw invalidCommit("What was sent holds no commit with that SHA.", "");

  const base = await mirror.baseSha();
  await refuseEndlessTrees(mirror, range(sha, base), { env });

  // Git finds a pack by its index, so that goes last.
  const names = await readdir(join(folder, "pack"));
  for (const name of names.sort((a, b) => Number(a.endsWith(".idx")) - Number(b.endsWith(".idx")))) {
    await rename(join(folder, "pack", name), join(mirror.folder, "objects", "pack", name));
  }
  await git.text(["update-ref", `refs/requests/commit-${sha}`, sha]);
  return base;
}

/** A few trees that name each other many times spell out billions of paths. */
async function refuseEndlessTrees({ git }: Mirror, commits: string[], options: GitOptions): Promise<void> {
  const input = await git.text(["rev-list", ...commits], options);
  const { status, overflowed, stderr } = await git.attempt([...EACH_COMMIT, "-m", "-t"], {
    ...options,
    input,
    // Git gathers a commit's paths before it prints any, so it is this limit that stops it.
    env: { ...options.env, GIT_ALLOC_LIMIT: String(MAX_PATH_TABLE_BYTES) },
  });
  if (status !== 0 && !overflowed && !stderr.includes("over limit"))
    throw invalidCommit("The trees cannot be read.", stderr);
  if (status !== 0) throw new GuardedError("request_too_large", "The commits change too many paths.");
}

function invalidCommit(message: string, detail: string): GuardedError {
  return new DetailedError("invalid_commit", message, detail);
}
