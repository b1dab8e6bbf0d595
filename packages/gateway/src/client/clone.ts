import { statSync } from "node:fs";
import { GuardedError } from "@guarded/sanitize";
import { asLines, Git } from "../git/git.js";
import { invalidArgument } from "../names.js";
import { type Offer, tooLarge } from "../protocol.js";

const GIT_TIMEOUT_MS: number = 300_000;
const HISTORY = { recent: 200, stride: 100, depth: 10_000 } as const;

/** Opens the worker's repository, and makes sure that the branch is at `sha`. */
export async function openClone(clone: string, branch: string, sha: string): Promise<Git> {
  if (!isFolder(clone)) throw invalidArgument("The clone is not a folder that this user can open.");
  if (typeof branch !== "string" || branch.includes("\0")) throw invalidArgument("The branch must be a name.");
  // With no protocol allowed, a partial clone cannot turn to its remotes.
  const git = new Git({ cwd: clone, env: { GIT_ALLOW_PROTOCOL: "none" }, timeoutMs: GIT_TIMEOUT_MS });
  const { status, stdout, stderr } = await git.attempt(["show-ref", "--verify", "--hash", `refs/heads/${branch}`]);
  if (stderr.includes("dubious ownership")) throw invalidArgument("The clone belongs to another OS user.");
  if (status !== 0) throw invalidArgument("The clone is not a git repository with a branch of that name.");
  if (String(stdout).trim() !== sha) throw new GuardedError("sha_mismatch", "The branch is not at that SHA.");
  return git;
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Commits in the history of `sha` to ask the gateway about: few enough for one request line. */
export async function landmarks(git: Git, sha: string): Promise<string[]> {
  const history = await git.list(["rev-list", `--max-count=${HISTORY.depth}`, sha, "--"]);
  return history.filter((_, age) => age < HISTORY.recent || age % HISTORY.stride === 0);
}

/** The objects of `sha` that the gateway lacks. */
export async function packCommit(git: Git, sha: string, { known, max_bytes }: Offer): Promise<Buffer> {
  const { status, stdout, overflowed } = await git.attempt(["pack-objects", "--quiet", "--revs", "--stdout"], {
    input: asLines([sha, ...known.map((commit) => `^${commit}`)]),
    maxBytes: max_bytes,
  });
  if (overflowed) throw tooLarge(max_bytes);
  if (status !== 0) throw new GuardedError("invalid_commit", "The clone lacks objects of that commit, or is damaged.");
  return stdout;
}
