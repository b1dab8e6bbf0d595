import { GuardedError } from "@guarded/sanitize";
import type { Tool } from "../tools.js";
import { askApi } from "./api.js";
import { askCli } from "./cli/ask.js";
import { findProgram } from "./cli/process.js";
import type { Backend, Environment, Job, Outcome, QuarantineMeta, QuarantineOptions } from "./types.js";

const BACKENDS: Readonly<Record<Backend, (job: Job) => Promise<Outcome>>> = { cli: askCli, api: askApi };

const DEFAULT_TIMEOUT_MS = 60_000;
const MAX_TIMEOUT_MS = 24 * 60 * 60_000;

/** Runs the tool on the chosen backend, within the time limit. */
export async function runQuarantined(
  tool: Tool,
  argument: string,
  options: QuarantineOptions,
): Promise<{ response: Outcome["response"]; meta: QuarantineMeta }> {
  checkNodeVersion();
  const { env = process.env, model, requireSandbox = false, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const backend = options.backend ?? defaultBackend(env);
  checkOptions(backend, model, timeoutMs);

  const deadline = AbortSignal.timeout(Math.ceil(timeoutMs));
  const signal = options.signal ? AbortSignal.any([deadline, options.signal]) : deadline;
  try {
    const { response, unsandboxed } = await BACKENDS[backend]({ tool, argument, model, requireSandbox, env, signal });
    return { response, meta: { backend, sandbox: !unsandboxed, ...(unsandboxed && { sandbox_reason: unsandboxed }) } };
  } catch (error) {
    if (deadline.aborted) {
      const message = `The ${tool.action} was stopped after ${timeoutMs / 1000} s. Try again, or allow more time.`;
      throw new GuardedError("timed_out", message);
    }
    if (signal.aborted) throw new GuardedError("aborted", `The ${tool.action} was cancelled.`);
    throw error;
  }
}

function defaultBackend(env: Environment): Backend {
  return env.GEMINI_API_KEY && !findProgram("gemini", env) ? "api" : "cli";
}

function checkNodeVersion(): void {
  const { node } = process.versions;
  if (node.localeCompare("20.19", "en", { numeric: true }) >= 0) return;
  throw new GuardedError("unsupported_node", `This is Node.js ${node}. Install 20.19 or later.`);
}

function checkOptions(backend: string, model: string | undefined, timeoutMs: number): void {
  const refuse = (message: string): never => {
    throw new GuardedError("invalid_option", message);
  };
  if (!Object.hasOwn(BACKENDS, backend)) refuse("The backend must be cli or api.");
  // The name goes into a URL's path, and into settings in which the CLI expands variables.
  if (model !== undefined && !/^\w[\w.-]*$/.test(model))
    refuse("The model must be a name such as gemini-flash-latest.");
  if (!(timeoutMs > 0 && timeoutMs <= MAX_TIMEOUT_MS)) refuse("The timeout must be above zero and at most one day.");
}
