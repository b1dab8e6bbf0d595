import { spawn } from "node:child_process";
import type { Readable } from "node:stream";
import { GuardedError } from "@guarded/sanitize";
import { systemCode } from "./errors.js";

export interface RunOptions {
  env: NodeJS.ProcessEnv;
  timeoutMs: number;
  cwd?: string;
  input?: string | Buffer | Readable;
  /** The command is stopped once it has printed more. */
  maxBytes?: number;
  /** Takes the output as it comes, which is then neither kept nor limited. */
  onOutput?(chunk: Buffer): void;
  signal?: AbortSignal;
}

export interface Outcome {
  /** Null if the command was stopped. */
  status: number | null;
  stdout: Buffer;
  /** Its end only. */
  stderr: string;
  overflowed: boolean;
}

export const MAX_OUTPUT_BYTES: number = 16 * 2 ** 20;
const KEPT_ERROR_LENGTH: number = 2_000;

/** Runs a command without a shell, in a process group of its own, so that stopping it also stops its ssh. */
export function run([program = "", ...args]: readonly string[], options: RunOptions): Promise<Outcome> {
  const { env, cwd, input, timeoutMs, signal, maxBytes = MAX_OUTPUT_BYTES } = options;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const child = spawn(program, args, { env, cwd, detached: true });
    const chunks: Buffer[] = [];
    let size = 0;
    let stderr = "";
    const stop = (): void => {
      child.stdout.destroy();
      child.stderr.destroy();
      try {
        process.kill(-(child.pid as number), "SIGKILL");
      } catch {
        // It has ended by itself.
      }
    };
    const timer = setTimeout(() => {
      stderr += `\nTimed out after ${timeoutMs} ms.`;
      stop();
    }, timeoutMs);
    signal?.addEventListener("abort", stop);

    child.on("error", (error) => {
      reject(new GuardedError("program_missing", `Cannot run ${program}: ${systemCode(error)}.`));
    });
    child.on("close", (status) => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
      const overflowed = size > maxBytes;
      const stdout = Buffer.concat(chunks, Math.min(size, maxBytes));
      if (signal?.aborted) reject(signal.reason);
      else resolve({ status: overflowed ? null : status, stdout, stderr, overflowed });
    });
    child.stdout.on("data", (chunk: Buffer) => {
      if (options.onOutput) return options.onOutput(chunk);
      chunks.push(chunk);
      size += chunk.length;
      if (size > maxBytes) stop();
    });
    child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
      stderr = (stderr + chunk).slice(-KEPT_ERROR_LENGTH);
    });
    // A command that stops reading says why in its exit code.
    child.stdin.on("error", () => {});
    if (typeof input === "object" && "pipe" in input) input.on("error", stop).pipe(child.stdin);
    else child.stdin.end(input);
  });
}
