import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Repo, Settings } from "../config.js";
import { asLines, Git } from "./git.js";

export const BASE_REF: string = "refs/base";

/** The gateway's own bare repository for one destination. */
export class Mirror {
  readonly repo: Repo;
  readonly folder: string;
  readonly git: Git;

  constructor({ state, limits }: Settings, repo: Repo, signal?: AbortSignal) {
    this.repo = repo;
    this.folder = join(state, "repos", `${repo.name}.git`);
    this.git = new Git({
      cwd: state,
      timeoutMs: limits.commandTimeoutMs,
      signal,
      // A user's or the system's `insteadOf` would change the destination.
      env: { GIT_DIR: this.folder, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" },
      config: {
        "core.fsync": "all",
        "core.attributesFile": "/dev/null",
        "core.quotePath": "false",
        // A pack arrives whole or not at all, so a commit that is here has all its objects.
        "fetch.unpackLimit": "1",
        "gc.autoDetach": "false",
      },
    });
  }

  /** Only for the holder of the service's lock: it takes git's lock files for the leftovers of a crash. */
  async prepare(): Promise<void> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    for (const name of await readdir(this.folder, { recursive: true })) {
      if (name.endsWith(".lock")) await rm(join(this.folder, name), { force: true });
    }
    await this.git.text(["init", "--quiet", "--bare", "--template=", "--object-format=sha1"]);
  }

  /** The base branch as it was last fetched. */
  async baseSha(): Promise<string | null> {
    return (await this.git.ask(["rev-parse", "--verify", "--quiet", BASE_REF])) ?? null;
  }

  async isAncestor(ancestor: string, sha: string): Promise<boolean> {
    return (await this.git.ask(["merge-base", "--is-ancestor", ancestor, sha])) !== undefined;
  }

  async forkPoint(sha: string, base: string | null): Promise<string | undefined> {
    return base === null ? undefined : this.git.ask(["merge-base", base, sha]);
  }

  /** Those of `commits` that need not be sent again. */
  known(commits: readonly string[]): Promise<string[]> {
    return this.git.list(["rev-list", "--ignore-missing", "--no-walk", "--stdin"], { input: asLines(commits) });
  }
}

/** The commits that `sha` adds to `base`, as git's arguments. */
export function range(sha: string, base: string | null): string[] {
  return base === null ? [sha] : [sha, `^${base}`];
}
