import { DetailedError } from "../errors.js";
import { type Outcome, type RunOptions, run } from "../process.js";

export interface GitOptions extends Partial<RunOptions> {
  config?: Readonly<Record<string, string>>;
}

/** The other `GIT_` variables can point git at another repository, or change what a SHA means. */
const INHERITED: RegExp = /^(?!GIT_)|^GIT_(?:SSH|SSL_|ASKPASS$|EXEC_PATH$)/;

const ENVIRONMENT = {
  GIT_NO_REPLACE_OBJECTS: "1",
  GIT_GRAFT_FILE: "/dev/null/none",
  GIT_TERMINAL_PROMPT: "0",
  LC_ALL: "C",
} as const;

const CONFIG = { "core.hooksPath": "/dev/null", "core.fsmonitor": "false", "core.commitGraph": "false" } as const;

/** Runs git on one repository. */
export class Git {
  readonly #defaults: GitOptions & RunOptions;

  constructor(defaults: GitOptions & RunOptions) {
    this.#defaults = defaults;
  }

  /** Leaves the exit code to the caller. */
  attempt(args: readonly string[], options: GitOptions = {}): Promise<Outcome> {
    // Unlike arguments, a process's environment is hidden from other users.
    const config = Object.entries({ ...this.#defaults.config, ...options.config, ...CONFIG });
    const env: NodeJS.ProcessEnv = Object.fromEntries([
      ...Object.entries(process.env).filter(([name]) => INHERITED.test(name)),
      ...Object.entries({ ...ENVIRONMENT, ...this.#defaults.env, ...options.env }),
      ["GIT_CONFIG_COUNT", String(config.length)],
      ...config.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${index}`, key],
        [`GIT_CONFIG_VALUE_${index}`, value],
      ]),
    ]);
    return run(["git", ...args], { ...this.#defaults, ...options, env });
  }

  async text(args: readonly string[], options?: GitOptions): Promise<string> {
    const outcome = await this.attempt(args, options);
    if (outcome.status !== 0) throw gitFailed(args, outcome);
    return outcome.stdout.toString();
  }

  /** The lines of the output, or with `-z` its NUL-ended items. */
  async list(args: readonly string[], options?: GitOptions): Promise<string[]> {
    return (await this.text(args, options)).split(args.includes("-z") ? "\0" : "\n").filter((item) => item !== "");
  }

  /** For a question that git answers with exit code 0 or 1. Gives the answer's text, or undefined for no. */
  async ask(args: readonly string[]): Promise<string | undefined> {
    const outcome = await this.attempt(args);
    if (outcome.status !== 0 && outcome.status !== 1) throw gitFailed(args, outcome);
    return outcome.status === 0 ? outcome.stdout.toString().trim() : undefined;
  }
}

export function gitFailed([command]: readonly string[], { stderr, overflowed }: Outcome): DetailedError {
  return new DetailedError("git_failed", `git ${command} ${overflowed ? "printed too much" : "failed"}.`, stderr);
}

export function asLines(items: readonly string[]): string {
  return items.map((item) => `${item}\n`).join("");
}
