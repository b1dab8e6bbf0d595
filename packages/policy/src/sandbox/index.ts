import { type StdioOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync, statSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { GuardedError } from "@guarded/sanitize/url/core";
import type { Environment } from "../outbound/environment.js";
import type { PolicyConfig } from "../roles/config.js";
import { type PolicyOptions, Scope, Settings } from "../roles/scope.js";
import { limitsOf } from "./limits.js";
import { IGNORE_PLACEHOLDERS, LIST_PLACEHOLDERS } from "./placeholders.js";

type Runtime = typeof import("@anthropic-ai/sandbox-runtime");

export interface ConfinedRun extends PolicyOptions {
  role: string;
  /** The program and its arguments. No shell reads them. */
  command: readonly string[];
  config?: PolicyConfig;
}

const FORWARDED_SIGNALS: readonly NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP"];

let isRunning = false;

/**
 * Runs a command under a role's hosts and paths, on this process's standard streams, and gives its exit code.
 * Throws `sandbox_unavailable` rather than run it unconfined. The runtime allows one run at a time in a process.
 */
export async function runConfined({ role: name, command, config, ...options }: ConfinedRun): Promise<number> {
  const settings = new Settings(config, options);
  const role = settings.roles.get(name);
  if (!role) throw new GuardedError("unknown_role", `The roles are ${[...settings.roles.keys()].join(", ")}.`);
  if (command.length === 0) throw new GuardedError("invalid_usage", "There is no command to run.");
  if (!statSync(settings.places.workspace, { throwIfNoEntry: false })?.isDirectory()) {
    throw new GuardedError("invalid_config", "The workspace is not a folder.");
  }
  const { SandboxManager: manager, getDefaultWritePaths } = await loadRuntime();
  if (isRunning) throw new GuardedError("sandbox_busy", "Another confined command is running in this process.");

  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "guarded-run-")));
  isRunning = true;
  try {
    const limits = limitsOf(new Scope(settings, role), scratch, getDefaultWritePaths());
    await manager.initialize(limits.config, async ({ host, port }) => limits.allowsHost(host, port));
    const env = withoutSecrets(settings, role.allowEnv ?? []);
    // The runtime sends local addresses past its proxy, which is the only way to the machine's own.
    const variables = [`TMPDIR=${scratch}`, ...(limits.namesLocalHost ? ["NO_PROXY=", "no_proxy="] : [])];
    const run = async (words: readonly string[], stdio: StdioOptions): Promise<number> => {
      const line = await manager.wrapWithSandbox(["env", ...variables, ...words].map(quote).join(" "));
      return wait(line, env, stdio).finally(() => manager.cleanupAfterCommand());
    };
    // Otherwise a sandbox that cannot start would look like a command that failed.
    if ((await run(["sh", "-c", LIST_PLACEHOLDERS], "ignore")) !== 0)
      throw unavailable("The sandbox does not start. On Linux, bubblewrap needs permission to create user namespaces.");
    return await run(["sh", "-c", IGNORE_PLACEHOLDERS, "guarded", ...command], "inherit");
  } finally {
    await manager.reset();
    isRunning = false;
    rmSync(scratch, { recursive: true, force: true });
  }
}

function unavailable(cause: string): GuardedError {
  return new GuardedError("sandbox_unavailable", `${cause} The command was not run.`);
}

async function loadRuntime(): Promise<Runtime> {
  if (process.platform !== "linux" && process.platform !== "darwin")
    throw unavailable("Confinement needs Linux or macOS.");
  const runtime = await import("@anthropic-ai/sandbox-runtime").catch(() => {
    throw unavailable("Install the sandbox beside Guarded: npm install @anthropic-ai/sandbox-runtime@0.0.77.");
  });
  // A warning means a weaker sandbox, such as one that leaves Unix sockets open.
  const { errors, warnings } = runtime.SandboxManager.checkDependencies();
  const faults = [...errors, ...warnings];
  if (faults.length === 0) return runtime;
  throw unavailable(
    `The sandbox lacks something: ${faults.join("; ")}. On Debian: apt-get install bubblewrap socat ripgrep.`,
  );
}

function withoutSecrets({ env, secretVariables, findSecrets }: Settings, kept: readonly string[]): Environment {
  const isSecret = (name: string, value: string = ""): boolean =>
    Object.hasOwn(secretVariables, name) || findSecrets(value).length > 0;
  return Object.fromEntries(
    Object.entries(env).filter(([name, value]) => kept.includes(name) || !isSecret(name, value)),
  );
}

function quote(word: string): string {
  return `'${word.replaceAll("'", `'\\''`)}'`;
}

async function wait(line: string, env: Environment, stdio: StdioOptions): Promise<number> {
  // With exec, a signal reaches the sandbox and not a shell in front of it.
  const child = spawn(`exec ${line}`, { shell: true, env, stdio });
  const forward = (signal: NodeJS.Signals): boolean => child.kill(signal);
  for (const signal of FORWARDED_SIGNALS) process.on(signal, forward);
  try {
    const [code, signal] = (await once(child, "exit")) as [number | null, NodeJS.Signals];
    return code ?? 128 + constants.signals[signal];
  } finally {
    for (const signal of FORWARDED_SIGNALS) process.off(signal, forward);
  }
}
