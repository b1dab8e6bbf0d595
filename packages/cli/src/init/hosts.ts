import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { HOOK_TIMEOUT_MS } from "@guarded/agents/hooks";

/** An agent program that `guarded init` can set up. */
export interface Host {
  /** Its settings folder, in a project or a home. */
  folder: string;
  /** The user's own settings folder, if a variable has moved it. */
  movedFolder(env: NodeJS.ProcessEnv): string | undefined;
  /** The address of the settings' JSON Schema. */
  schema: string;
  /** The fields of a hook's entry besides its command. */
  hook: object;
}

/** The hook gives up first, and blocks. */
const HOST_TIMEOUT_MS: number = 2 * HOOK_TIMEOUT_MS;

export const HOSTS = {
  "claude-code": {
    folder: ".claude",
    movedFolder: (env) => env.CLAUDE_CONFIG_DIR,
    schema: "https://json.schemastore.org/claude-code-settings.json",
    hook: { timeout: HOST_TIMEOUT_MS / 1000, onFailure: "block" },
  },
  gemini: {
    folder: ".gemini",
    movedFolder: (env) => env.GEMINI_CLI_HOME && join(env.GEMINI_CLI_HOME, ".gemini"),
    schema: "https://raw.githubusercontent.com/google-gemini/gemini-cli/main/schemas/settings.schema.json",
    hook: { name: "guarded", timeout: HOST_TIMEOUT_MS },
  },
} as const satisfies Record<string, Host>;

export type HostName = keyof typeof HOSTS;

export function settingsFolder(name: HostName, scope: "project" | "user"): string {
  const { folder, movedFolder }: Host = HOSTS[name];
  return resolve(scope === "project" ? folder : movedFolder(process.env) || join(homedir(), folder));
}
