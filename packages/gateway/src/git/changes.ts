import type { Commit } from "../types.js";
import { gitFailed } from "./git.js";
import { type Mirror, range } from "./mirror.js";
import { PROTECTED_PATHS, toPathspecs } from "./protected-paths.js";

export interface DiffOptions {
  /** Each commit with all its headers and its own diff, instead of the sum of them. */
  history?: boolean;
  /** Shows binary files as text. One NUL byte makes a script binary. */
  binary?: boolean;
}

const EMPTY_TREE: string = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";
const COMPARE: readonly string[] = ["diff-tree", "-r", "--no-renames", "--ignore-submodules=none"];
/** Lists the paths of each commit that standard input names. */
export const EACH_COMMIT: readonly string[] = [...COMPARE, "--stdin", "--root", "--no-commit-id", "--name-only", "-z"];

/**
 * Protected paths that any new commit touches, even if a later one undoes it, or that differ from the base's tip:
 * a branch from an old commit would bring that commit's CI back to life.
 */
export async function protectedChanges({ git, repo }: Mirror, sha: string, base: string | null): Promise<string[]> {
  const paths = ["--", ...toPathspecs([...PROTECTED_PATHS, ...repo.protectedPaths])];
  const input = await git.text(["rev-list", ...range(sha, base)]);
  const [onTheWay, atTheEnd] = await Promise.all([
    git.list([...EACH_COMMIT, "-c", ...paths], { input }),
    git.list([...COMPARE, "--name-only", "-z", base ?? EMPTY_TREE, sha, ...paths]),
  ]);
  return [...new Set([...onTheWay, ...atTheEnd])];
}

export async function readCommits({ git }: Mirror, sha: string, base: string | null): Promise<Commit[]> {
  const format = "--format=%H%n%an <%ae>%n%aI%n%B";
  const entries = await git.list(["log", "-z", "--reverse", "--topo-order", format, ...range(sha, base)]);
  return entries.map((entry) => {
    const [sha = "", author = "", date = "", ...message] = entry.split("\n");
    return { sha, author, date, message: message.join("\n").replace(/\n+$/, "") };
  });
}

export async function readDiff(
  mirror: Mirror,
  sha: string,
  base: string | null,
  { history, binary }: DiffOptions,
): Promise<{ diff: string; diff_truncated: boolean; binary_files: string[] }> {
  const ends = [(await mirror.forkPoint(sha, base)) ?? EMPTY_TREE, sha];
  const style = ["--patch", "--no-renames", "--no-ext-diff", "--no-textconv", ...(binary ? ["--text"] : [])];
  const args = history
    ? ["log", "--reverse", "--topo-order", "--format=raw", "-m", ...style, ...range(sha, base)]
    : [...COMPARE, ...style, ...ends];
  const [outcome, counts] = await Promise.all([
    mirror.git.attempt(args),
    binary ? [] : mirror.git.list([...COMPARE, "--numstat", "-z", ...ends]),
  ]);
  if (outcome.status !== 0 && !outcome.overflowed) throw gitFailed(args, outcome);
  return {
    diff: outcome.stdout.toString(),
    diff_truncated: outcome.overflowed,
    binary_files: counts.flatMap((line) => /^-\t-\t(.*)$/s.exec(line)?.[1] ?? []),
  };
}
