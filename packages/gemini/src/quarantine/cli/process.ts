import { spawn } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants, statSync } from "node:fs";
import { basename, delimiter, isAbsolute, join } from "node:path";
import { addAbortSignal } from "node:stream";
import { GuardedError } from "@guarded/sanitize";
import { readCapped } from "../read-capped.js";
import type { Environment } from "../types.js";
import { withCleanUp } from "./clean-up.js";

export interface Command {
  program: string;
  args: readonly string[];
  cwd: string;
  env: Environment;
  input?: string;
  /** Sees each piece of standard error, which goes nowhere else. An error that it returns ends the run. */
  watchStderr?(text: string): Error | undefined;
}

export interface Exit {
  /** `null` after a signal. */
  status: number | null;
  stdout: string;
}

/** The absolute entries of `PATH`. A relative one leads into the working directory, which may be untrusted. */
export function programFolders(env: Environment): string[] {
  return (env.PATH ?? "").split(delimiter).filter(isAbsolute);
}

export function findProgram(name: string, env: Environment): string | undefined {
  // Windows has no process groups, and npm's commands there need a shell.
  if (process.platform === "win32") return undefined;
  return programFolders(env)
    .map((folder) => join(folder, name))
    .find(isExecutableFile);
}

function isExecutableFile(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function pickVariables(env: Environment, names: readonly string[]): Environment {
  return Object.fromEntries(names.filter((name) => env[name]).map((name) => [name, env[name]]));
}

/** Runs a program without a shell, in a process group that does not outlive the call. */
export async function runProgram(command: Command, signal: AbortSignal): Promise<Exit> {
  const { program, args, cwd, env, input, watchStderr } = command;
  signal.throwIfAborted();
  const child = spawn(program, args, { cwd, env, detached: true });
  let isKilled = false;
  const killGroup = (): void => {
    try {
      if (child.pid !== undefined && !isKilled) process.kill(-child.pid, "SIGKILL");
    } catch {
      // The group has ended by itself.
    }
    isKilled = true;
  };
  return withCleanUp(killGroup, async () => {
    await once(child, "spawn").catch((error: NodeJS.ErrnoException) => {
      throw new GuardedError("cannot_start", `Cannot start ${basename(program)} (${error.code}). Install it again.`);
    });
    // What the program leaves behind would hold its output open.
    const exit = once(child, "exit").finally(killGroup);
    // It may exit without reading its input, which its status then explains.
    child.stdin.on("error", () => {}).end(input);
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      const error = watchStderr?.(text);
      if (error) child.stdout.destroy(error);
    });
    try {
      const [stdout, [status]] = await Promise.all([
        readCapped(addAbortSignal(signal, child.stdout)),
        once(child, "exit", { signal }),
      ]);
      return { status, stdout };
    } finally {
      killGroup();
      child.stderr.destroy();
      await exit;
    }
  });
}
