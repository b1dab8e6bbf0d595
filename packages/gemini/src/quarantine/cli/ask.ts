import { join } from "node:path";
import { GuardedError } from "@guarded/sanitize";
import { cliPrompt } from "../prompts.js";
import type { Job, Outcome } from "../types.js";
import { findCredentials } from "./credentials.js";
import { checkRun, findLostCause, readRecord } from "./evidence.js";
import { policyFor } from "./policy.js";
import { findProgram, runProgram } from "./process.js";
import { findSandbox, imageFor, noSandbox, runInSandbox } from "./sandbox.js";
import { checkVersion, INSTALL_ADVICE } from "./version.js";
import { configure, POLICY_FILE, RECORD_FILE, withWorkspace } from "./workspace.js";

const ARGUMENTS: readonly string[] = [
  // Relative to the working directory: the CLI splits this path at commas, and silently runs without a missing policy.
  ["--policy", POLICY_FILE],
  ["--skip-trust", "--approval-mode", "default"],
  ["-e", "none", "--allowed-mcp-server-names", "none"],
  // Naming a model saves the request that would choose one.
  ["-m", "flash"],
  ["-o", "stream-json", "--record-responses", RECORD_FILE],
].flat();

/** One run of the Gemini CLI, in which it may make this one call. */
export async function askCli(job: Job): Promise<Outcome> {
  const { tool, argument, env, signal } = job;
  const policy = policyFor(tool, argument);
  const program = findProgram("gemini", env);
  if (!program) throw new GuardedError("gemini_not_found", `There is no gemini on PATH. ${INSTALL_ADVICE}`);

  return withWorkspace(env, async (space) => {
    const version = await checkVersion({ program, cwd: space.work, env: space.env }, signal);
    const credentials = findCredentials(env);
    const sandbox = await findSandbox(job, credentials, space);
    const isSandboxed = typeof sandbox !== "string";
    if (job.requireSandbox && !isSandboxed) throw noSandbox(sandbox);
    await configure(space, job, credentials, policy);

    const gemini = {
      program,
      args: ARGUMENTS,
      cwd: space.work,
      env: { ...space.env, ...credentials.variables },
      input: cliPrompt(tool, argument),
      watchStderr: findLostCause,
    };
    const exit = isSandboxed
      ? await runInSandbox(gemini, { docker: sandbox, image: imageFor(version, env), space }, signal)
      : await runProgram(gemini, signal);
    checkRun(exit, job);
    return {
      response: await readRecord(join(space.work, RECORD_FILE)),
      unsandboxed: isSandboxed ? undefined : sandbox,
    };
  });
}
