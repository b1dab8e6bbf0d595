import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const GUARDED = fileURLToPath(new URL("../../../cli/dist/main.js", import.meta.url));
export const KEY = "dummy-key-0123456789";

type Variables = Record<string, string | undefined>;

export interface Finished {
  status: number | null;
  signal: NodeJS.Signals | null;
  stdout: string;
  stderr: string;
}

/** A scratch home, temporary folder and `PATH`. No program of the real machine is on it but Node. */
export class Machine {
  readonly root: string = fs.mkdtempSync(join(fs.realpathSync(tmpdir()), "machine-"));
  readonly env: Variables;

  constructor(baseUrl: string, variables: Variables = {}) {
    onTestFinished(() => fs.rmSync(this.root, { recursive: true }));
    // The comma is there because both the CLI and Docker split options at commas.
    const [PATH, HOME, TMPDIR] = [this.path("bin"), this.path("home"), this.path("home/tmp, dir")];
    for (const folder of [PATH, TMPDIR]) fs.mkdirSync(folder, { recursive: true });
    this.link("node", process.execPath);
    const gemini = { GEMINI_API_KEY: KEY, GOOGLE_GEMINI_BASE_URL: baseUrl, METADATA_SERVER_DETECTION: "none" };
    this.env = { PATH, HOME, TMPDIR, ...gemini, ...variables };
  }

  path(name: string): string {
    return join(this.root, name);
  }

  write(name: string, content: string): void {
    fs.mkdirSync(dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), content, { mode: 0o755 });
  }

  link(program: string, target: string): void {
    fs.symlinkSync(target, this.path(`bin/${program}`));
  }

  /** Puts a script on `PATH`. It has `fs` and `args`, and each run is logged for `runsOf`. */
  install(program: string, script: string): void {
    const log = JSON.stringify(this.path(`${program}.log`));
    const entry = "JSON.stringify({ args, env: process.env, cwd: process.cwd() })";
    const prelude = `const fs = require("fs"), args = process.argv.slice(2); fs.appendFileSync(${log}, ${entry} + "\\n");`;
    this.write(`bin/${program}`, `#!/usr/bin/env node\n${prelude}\n${script}`);
  }

  runsOf(program: string): { args: string[]; env: Variables; cwd: string }[] {
    const lines = fs.readFileSync(this.path(`${program}.log`), { encoding: "utf8", flag: "a+" }).split("\n");
    return lines.filter((line) => line !== "").map((line) => JSON.parse(line));
  }

  start(...args: string[]): { child: ChildProcess; finished: Promise<Finished> } {
    const child = spawn(process.execPath, [GUARDED, ...args], { cwd: this.env.HOME, env: this.env });
    const all = Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]);
    return { child, finished: all.then(([[status, signal], stdout, stderr]) => ({ status, signal, stdout, stderr })) };
  }

  /** Runs the built command. */
  guarded(...args: string[]): Promise<Finished> {
    return this.start(...args).finished;
  }

  /** What is in the temporary folder, and the command lines of running programs that came from this `PATH`. */
  leftovers(): string[] {
    const processes = spawnSync("ps", ["-Aww", "-o", "args="], { encoding: "utf8" }).stdout.split("\n");
    return [...fs.readdirSync(this.env.TMPDIR ?? ""), ...processes.filter((line) => line.includes(this.path("bin")))];
  }
}

/** A `docker` with these runtimes. Its `run` starts the entry point here, with only the variables that were passed. */
export function standInDocker(...runtimes: string[]): string {
  return `
    const valuesOf = (option) => args.filter((_, index) => args[index - 1] === option);
    if (args[0] === "info") console.log(JSON.stringify(Object.fromEntries(${JSON.stringify(runtimes)}.map((name) => [name, {}]))));
    if (args[0] === "run") {
      const env = { PATH: process.env.PATH };
      for (const [name, value] of valuesOf("--env").map((pair) => pair.split("="))) env[name] = value ?? process.env[name];
      const [program, , ...rest] = args.slice(args.indexOf("--entrypoint") + 1);
      const options = { env, cwd: valuesOf("--workdir")[0], stdio: "inherit" };
      process.exit(require("child_process").spawnSync(program, rest, options).status);
    }`;
}
