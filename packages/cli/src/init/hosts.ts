import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** An agent program that `guarded init` can set up. */
export interface Host {
  /** Its settings folder, in a project or a home. */
  folder: string;
  /** The user's own settings folder, if a variable has moved it. */
  movedFolder(env: NodeJS.ProcessEnv): string | undefined;
}

export const HOSTS = {
  "claude-code": { folder: ".claude", movedFolder: (env) => env.CLAUDE_CONFIG_DIR },
  gemini: { folder: ".gemini", movedFolder: (env) => env.GEMINI_CLI_HOME && join(env.GEMINI_CLI_HOME, ".gemini") },
} as const satisfies Record<string, Host>;

export type HostName = keyof typeof HOSTS;

export function settingsFolder(name: HostName, scope: "project" | "user"): string {
  const { folder, movedFolder }: Host = HOSTS[name];
  return resolve(scope === "project" ? folder : movedFolder(process.env) || join(homedir(), folder));
}
