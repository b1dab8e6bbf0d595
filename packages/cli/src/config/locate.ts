import { readdirSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { GuardedError } from "@guarded/sanitize/url/core";
import { unreadable } from "../input.js";

export const CONFIG_HELP = "  --config FILE      Use this configuration (.json, .js or .mjs) instead of your own";

const FILE_NAMES: readonly string[] = ["config.json", "config.mjs", "config.js"];

/** The file in the user's own configuration folder, if there is one. */
export function findUserConfig(): string | undefined {
  const folder = userFolder();
  if (folder === undefined) return undefined;
  const [name, other] = namesIn(folder).filter((entry) => FILE_NAMES.includes(entry));
  if (other !== undefined)
    throw new GuardedError("invalid_config", `${folder} has both ${name} and ${other}: keep one.`);
  return name && join(folder, name);
}

function userFolder(): string | undefined {
  const { XDG_CONFIG_HOME, APPDATA } = process.env;
  const bases = [XDG_CONFIG_HOME, process.platform === "win32" ? APPDATA : undefined, join(homeFolder(), ".config")];
  // A relative path would lead into the working directory, which may be the very tree that is being read.
  const base = bases.find((path) => path !== undefined && isAbsolute(path));
  return base && join(base, "guarded");
}

function homeFolder(): string {
  try {
    return homedir();
  } catch {
    // A container's user may have no home, and so no configuration.
    return "";
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return [];
    // Going on without the user's rules would pass text that they meant to stop.
    throw unreadable(folder, error);
  }
}
