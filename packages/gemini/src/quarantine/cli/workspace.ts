import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { GuardedError } from "@guarded/sanitize";
import { cliSystemPrompt } from "../prompts.js";
import type { Environment, Job } from "../types.js";
import { withCleanUp } from "./clean-up.js";
import { type Credentials, missingCredentials } from "./credentials.js";
import { pickVariables, programFolders } from "./process.js";

/** A private directory that is all of the file system that the CLI is told about. */
export interface Workspace {
  root: string;
  home: string;
  /** The CLI's working directory. */
  work: string;
  /** The CLI's whole environment, apart from credentials. */
  env: Environment;
}

export const POLICY_FILE = "policy.toml";
export const RECORD_FILE = "responses.jsonl";

/** No proxy variables: behind a proxy, the CLI stops checking where its own downloads are redirected. */
const PASSED_VARIABLES: readonly string[] = [
  "GOOGLE_GEMINI_BASE_URL",
  "METADATA_SERVER_DETECTION",
  "NODE_EXTRA_CA_CERTS",
];

export async function withWorkspace<Result>(
  env: Environment,
  use: (space: Workspace) => Promise<Result>,
): Promise<Result> {
  const root = createRoot();
  const [home, work, tmp] = [join(root, "home"), join(root, "work"), join(root, "tmp")];
  const remove = (): void => rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  return withCleanUp(remove, async () => {
    await Promise.all([home, work, tmp].map((folder) => mkdir(folder)));
    // The CLI looks upward for a .env until it finds one.
    await writeFile(join(work, ".env"), "");
    return use({
      root,
      home,
      work,
      env: {
        ...pickVariables(env, PASSED_VARIABLES),
        PATH: programFolders(env).join(delimiter),
        HOME: home,
        GEMINI_CLI_HOME: home,
        TMPDIR: tmp,
        GEMINI_SYSTEM_MD: join(work, "system.md"),
        GEMINI_CLI_NO_RELAUNCH: "true",
        NO_BROWSER: "true",
        NO_COLOR: "1",
      },
    });
  });
}

/** Synchronous, so that no signal is handled between making the directory and arranging its removal. */
function createRoot(): string {
  try {
    return mkdtempSync(join(realpathSync(tmpdir()), "guarded-"));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new GuardedError(
      "cannot_start",
      `Cannot make a temporary directory (${code}). Set TMPDIR to a writable one.`,
    );
  }
}

/** Writes the files that make the CLI do this job and nothing else. */
export async function configure(space: Workspace, job: Job, credentials: Credentials, policy: string): Promise<void> {
  await write(join(space.work, POLICY_FILE), policy);
  await write(join(space.work, "system.md"), cliSystemPrompt(job.tool));
  await write(join(space.home, ".gemini/settings.json"), JSON.stringify(settings(job, credentials)));
  if (!credentials.file) return;
  const { source, target } = credentials.file;
  const content = await readFile(source).catch((error: NodeJS.ErrnoException) => {
    throw missingCredentials(`Cannot read ${source} (${error.code}).`);
  });
  await write(join(space.home, target), content);
}

async function write(path: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content, { mode: 0o600 });
}

function settings({ tool, model }: Job, credentials: Credentials): object {
  return {
    security: { auth: { selectedType: credentials.type } },
    // The run ends as soon as the tool has, so the model that holds the tool never reads web text.
    model: { maxSessionTurns: 1 },
    modelConfigs: model && { customOverrides: [{ match: { model: `web-${tool.action}` }, modelConfig: { model } }] },
    // A second fence, which holds even if the CLI rejects the policy.
    tools: { core: [tool.name], useRipgrep: false },
    ui: { showCompatibilityWarnings: false },
    context: { memoryBoundaryMarkers: [], includeDirectoryTree: false },
    hooksConfig: { enabled: false },
    skills: { enabled: false },
    experimental: { enableAgents: false },
    privacy: { usageStatisticsEnabled: false },
    telemetry: { enabled: false },
    // The default of ten attempts takes over three minutes to report a rate limit.
    general: { maxAttempts: 2, enableAutoUpdate: false, enableAutoUpdateNotification: false },
  };
}
