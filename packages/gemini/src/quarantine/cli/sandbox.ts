import { spawnSync } from "node:child_process";
import { basename } from "node:path";
import { GuardedError } from "@guarded/sanitize";
import { classifyHost } from "@guarded/sanitize/url";
import { Field } from "../../formats/field.js";
import type { Environment, Job } from "../types.js";
import { withCleanUp } from "./clean-up.js";
import type { Credentials } from "./credentials.js";
import { type Command, type Exit, findProgram, pickVariables, runProgram } from "./process.js";
import type { Workspace } from "./workspace.js";

/** A Docker client whose engine has gVisor. */
export type Docker = Omit<Command, "args">;

/** The image that the CLI's own sandbox uses, tagged with the CLI's version. */
const IMAGE = "us-docker.pkg.dev/gemini-code-dev/gemini-cli/sandbox";
const DOCKER_TIMEOUT_MS = 5_000;
/** Docker's own failures: it could not run the container, or the command in it. */
const DOCKER_FAILURES: readonly (number | null)[] = [125, 126, 127];
/** What the client needs to find its engine. None of it enters the container. */
const CLIENT_VARIABLES: readonly string[] = [
  "HOME",
  "XDG_RUNTIME_DIR",
  "DOCKER_HOST",
  "DOCKER_CONTEXT",
  "DOCKER_CONFIG",
  "DOCKER_CERT_PATH",
  "DOCKER_TLS_VERIFY",
];

export function noSandbox(reason: string): GuardedError {
  return new GuardedError("sandbox_unavailable", `A gVisor sandbox was required, but ${reason}.`);
}

/** Gives the client to use, or the reason for running without a sandbox. */
export async function findSandbox(job: Job, credentials: Credentials, space: Workspace): Promise<Docker | string> {
  const program = findProgram("docker", job.env);
  if (!program) return "docker is not on PATH; install Docker with gVisor's runsc runtime";
  const env = { ...pickVariables(job.env, CLIENT_VARIABLES), PATH: space.env.PATH };
  const docker = { program, cwd: space.work, env };

  const runtimes = await listRuntimes(docker, job.signal);
  if (!runtimes) return "the Docker engine does not answer; start it";
  if (!runtimes.get("runsc").isPresent()) return "Docker has no runsc runtime; install gVisor";
  if (credentials.type === "oauth-personal") return "an OAuth login is not handed to a container; use an API key";
  if ([job.env.GOOGLE_GEMINI_BASE_URL, credentials.variables.GOOGLE_VERTEX_BASE_URL].some(isLoopback)) {
    return "the base URL is on loopback, which a container cannot reach";
  }
  return docker;
}

async function listRuntimes(docker: Docker, signal: AbortSignal): Promise<Field | undefined> {
  const patience = AbortSignal.timeout(DOCKER_TIMEOUT_MS);
  const command = { ...docker, args: ["info", "--format", "{{json .Runtimes}}"] };
  try {
    const { status, stdout } = await runProgram(command, AbortSignal.any([signal, patience]));
    const runtimes = Field.parse(stdout, "runtimes");
    return status === 0 && runtimes?.isObject() ? runtimes : undefined;
  } catch (error) {
    if (patience.aborted) return undefined;
    throw error;
  }
}

function isLoopback(url = ""): boolean {
  return URL.canParse(url) && classifyHost(new URL(url).hostname) === "loopback";
}

export function imageFor(version: string, env: Environment): string {
  return env.GEMINI_SANDBOX_IMAGE || `${IMAGE}:${version}`;
}

/**
 * Runs the CLI in a container that sees only the workspace. The CLI's own sandbox option is not used: it puts the key
 * and the prompt on Docker's command line, and leaves the container running when it is killed.
 */
export async function runInSandbox(
  gemini: Command,
  { docker, image, space }: { docker: Docker; image: string; space: Workspace },
  signal: AbortSignal,
): Promise<Exit> {
  const name = basename(space.root);
  const { PATH: _hostPath, HOME: _privateHome, ...variables } = gemini.env;
  const args = [
    ["run", "--runtime=runsc", "--rm", "--interactive", "--init", "--name", name],
    ["--cap-drop=ALL", "--security-opt=no-new-privileges", "--user", `${process.getuid?.()}:${process.getgid?.()}`],
    // Unlike --volume, this fails if the engine cannot see the directory, where the CLI would run without a policy.
    ["--mount", ["type=bind", `source=${space.root}`, `target=${space.root}`].map(toCsvField).join(",")],
    ["--workdir", space.work, "--env", `HOME=${space.home}`],
    // Given only a name, the client takes the value from its own environment.
    Object.keys(variables).flatMap((variable) => ["--env", variable]),
    ["--entrypoint", "gemini", image, ...gemini.args],
  ].flat();

  // A container belongs to the engine, so killing the client does not end it.
  let isRunning = true;
  const removeContainer = (): void => {
    const options = { env: docker.env, stdio: "ignore", timeout: DOCKER_TIMEOUT_MS, killSignal: "SIGKILL" } as const;
    if (isRunning) spawnSync(docker.program, ["rm", "--force", name], options);
  };
  return withCleanUp(removeContainer, async () => {
    const exit = await runProgram({ ...gemini, ...docker, args, env: { ...variables, ...docker.env } }, signal);
    isRunning = exit.status === null;
    if (!DOCKER_FAILURES.includes(exit.status)) return exit;
    const advice = `To see why, try: docker run --rm --runtime=runsc ${image} gemini --version`;
    throw new GuardedError("sandbox_unavailable", `Docker could not start the gVisor sandbox. ${advice}`);
  });
}

function toCsvField(text: string): string {
  return /[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
