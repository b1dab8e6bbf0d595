import { DetailedError } from "../errors.js";
import type { GitOptions } from "./git.js";
import { BASE_REF, type Mirror } from "./mirror.js";

/** A refusal for one of these reasons may not happen again. */
const PASSING_TROUBLE: RegExp = /\b(?:lock|failed to update|unpacker error|transaction failed|internal|timed? ?out)\b/i;

/** The destination. Its address and credentials come from the configuration alone. */
export class Remote {
  readonly #mirror: Mirror;
  readonly #options: GitOptions;
  #lastFetch: Promise<unknown> = Promise.resolve();
  #nextFetch: Promise<string> | undefined;

  constructor(mirror: Mirror) {
    const { url, gitConfig, sshKey, knownHosts } = mirror.repo;
    this.#mirror = mirror;
    const ssh = [
      ...(sshKey ? ["-o", "IdentitiesOnly=yes", "-i", sshKey] : []),
      ...(knownHosts ? ["-o", `UserKnownHostsFile="${knownHosts}"`] : []),
    ];
    const command = [
      "ssh",
      "-o",
      "BatchMode=yes",
      "-o",
      "StrictHostKeyChecking=yes",
      "-o",
      "ConnectTimeout=30",
      ...ssh,
    ];
    this.#options = {
      env: ssh.length > 0 ? { GIT_SSH_COMMAND: command.map(shellQuote).join(" ") } : {},
      config: { ...gitConfig, "remote.origin.url": url },
    };
  }

  /** Gives the base branch's tip as of no earlier than this call. Callers that wait together share one fetch. */
  fetchBase(): Promise<string> {
    this.#nextFetch ??= this.#lastFetch.then(() => {
      this.#nextFetch = undefined;
      return this.#fetch();
    });
    this.#lastFetch = this.#nextFetch.catch(() => {});
    return this.#nextFetch;
  }

  async #fetch(): Promise<string> {
    const { git, repo } = this.#mirror;
    const args = ["--quiet", "--no-tags", "--no-auto-gc", "--no-write-fetch-head", "--no-recurse-submodules"];
    const refspec = `+refs/heads/${repo.base}:${BASE_REF}`;
    const { status, stderr } = await git.attempt(["fetch", ...args, "origin", refspec], this.#options);
    if (status === 0) return (await this.#mirror.baseSha()) as string;
    if (!stderr.includes("couldn't find remote ref")) throw unreachable(stderr);
    throw new DetailedError("base_missing", "The remote has no base branch of the configured name.", stderr);
  }

  async tipOf(branch: string): Promise<string | undefined> {
    const ref = `refs/heads/${branch}`;
    const { status, stdout, stderr } = await this.#mirror.git.attempt(["ls-remote", "origin", ref], this.#options);
    if (status !== 0) throw unreachable(stderr);
    const rows = String(stdout)
      .split("\n")
      .map((line) => line.split("\t"));
    return rows.find(([, name]) => name === ref)?.[0];
  }

  /** Moves all of the branches to `sha` or none, and only forward. */
  async push(sha: string, branches: readonly string[]): Promise<void> {
    const refspecs = branches.map((branch) => `${sha}:refs/heads/${branch}`);
    const args = ["push", "--porcelain", "--no-follow-tags", ...(branches.length > 1 ? ["--atomic"] : []), "origin"];
    const { status, stdout, stderr } = await this.#mirror.git.attempt([...args, ...refspecs], this.#options);
    if (status === 0) return;
    const verdicts = [...String(stdout).matchAll(/^!\t.*\t(.*)$/gm)].map(([, verdict]) => verdict).join("\n");
    const detail = `${verdicts}\n${stderr}`;
    if (verdicts.includes("[rejected]")) {
      const message = "The branch has commits that this one lacks. Build on them, or use a new task id.";
      throw new DetailedError("not_fast_forward", message, detail);
    }
    if (!verdicts.includes("[remote rejected]") || PASSING_TROUBLE.test(verdicts)) throw unreachable(detail);
    throw new DetailedError("push_refused", "The remote refused the push.", detail);
  }
}

function unreachable(detail: string): DetailedError {
  return new DetailedError("remote_unreachable", "The remote cannot be reached. The gateway will try again.", detail);
}

function shellQuote(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}
