import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { GuardedError } from "@guarded/sanitize";
import spawn from "cross-spawn";
import { eachLine, writeLine } from "./lines.js";
import { GRACE_MILLISECONDS, type StdioServer, type Upstream, type UpstreamEvents } from "./upstream.js";

/** Clients give a server two seconds between SIGTERM and SIGKILL, and the proxy has to act within those. */
const KILL_MILLISECONDS: number = 1_000;
const HAS_GROUPS: boolean = process.platform !== "win32";

export async function startStdio({ command }: StdioServer, events: UpstreamEvents): Promise<Upstream> {
  const [program = "", ...args] = command;
  // In a group of its own, so that a server behind npx or a shell ends with its launcher.
  const child = spawn(program, args, { detached: HAS_GROUPS, windowsHide: true }) as ChildProcessWithoutNullStreams;
  await once(child, "spawn").catch((error: NodeJS.ErrnoException) => {
    throw new GuardedError("cannot_start", `The server's command cannot be started: ${error.code}.`);
  });
  // A closed pipe means that the server is ending, which its exit reports.
  child.stdin.on("error", () => {});

  const timers: NodeJS.Timeout[] = [];
  let wasStopped = false;

  function kill(signal: NodeJS.Signals): void {
    try {
      process.kill((HAS_GROUPS ? -1 : 1) * (child.pid as number), signal);
    } catch {
      // Nothing of it is left.
    }
  }

  function after(milliseconds: number, action: () => void): void {
    timers.push(setTimeout(action, milliseconds).unref());
  }

  function stop(): void {
    wasStopped ||= child.exitCode === null && child.signalCode === null;
    kill("SIGTERM");
    after(KILL_MILLISECONDS, () => kill("SIGKILL"));
  }

  function finish(): void {
    child.stdin.end();
    after(GRACE_MILLISECONDS, stop);
  }

  async function waitForExit(): Promise<number> {
    const [code, signal] = (await once(child, "exit")) as [number | null, NodeJS.Signals];
    stop();
    // A process that has left the group may hold the pipes open.
    after(GRACE_MILLISECONDS, () => {
      child.stdout.destroy();
      child.stderr.destroy();
    });
    return wasStopped ? 0 : (code ?? 128 + constants.signals[signal]);
  }

  async function run(): Promise<number> {
    try {
      const reading = [eachLine(child.stdout, events.line).then(finish), eachLine(child.stderr, events.log)];
      return (await Promise.all([waitForExit(), ...reading]))[0];
    } finally {
      kill("SIGKILL");
      for (const timer of timers) clearTimeout(timer);
    }
  }

  return { send: (line) => writeLine(child.stdin, line), finish, stop, ended: run() };
}
