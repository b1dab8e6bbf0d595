import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { HOOK_HOSTS } from "@guarded/agents/hooks";
import { HOSTS, type HostName } from "./hosts.js";
import { type FileChange, type InitRequest, readIfPresent } from "./plan.js";
import { SettingsFile } from "./settings-file.js";

/** The start of a command of ours, in either form that `program` gives. What follows it is the user's to change. */
const OUR_PROGRAM = /^(?:guarded|node '.+[/\\]cli[/\\]dist[/\\]main\.js')(?= hook )/;
/** Also one that the user wrote, such as `npx guarded hook gemini`. */
const ANY_GUARDED = /(?:\bguarded|[/\\]cli[/\\]dist[/\\]main\.js)["']? hook (?:claude-code|gemini)\b/;

export function planHooks({ host, folder, undo }: InitRequest): FileChange[] {
  const path = join(folder, "settings.json");
  const before = readIfPresent(path);
  // A file that holds only this after an undo is one that we made.
  const fresh = { $schema: HOSTS[host].schema };
  const settings = new SettingsFile(path, before ?? `${JSON.stringify(fresh, null, 2)}\n`);
  for (const event of Object.keys(HOOK_HOSTS[host].events)) {
    if (undo) remove(settings, event);
    else add(settings, event, host);
  }
  const isOurs =
    undo && settings.text !== before && isDeepStrictEqual(settings.get([]), fresh) && !settings.hasComments();
  return [{ path, before, after: isOurs ? undefined : settings.text }];
}

function add(settings: SettingsFile, event: string, host: HostName): void {
  const installed = findOurs(settings, event);
  for (const { group, index, command } of installed) {
    const current = command.replace(OUR_PROGRAM, program);
    if (current !== command) settings.set(["hooks", event, group, "hooks", index, "command"], current);
  }
  if (installed.length > 0) return;
  // If the process cannot start or is killed, the shell still tells the host to block. PowerShell 5 has no ||.
  const command = `${program()} hook ${host}${process.platform === "win32" ? "" : " || exit 2"}`;
  settings.set(["hooks", event, -1], { hooks: [{ type: "command", command, ...HOSTS[host].hook }] });
}

function remove(settings: SettingsFile, event: string): void {
  for (const { group, index } of findOurs(settings, event).reverse()) {
    const hooks = ["hooks", event, group, "hooks"];
    if (settings.list(hooks).length > 1) settings.remove([...hooks, index]);
    else if (settings.list(["hooks", event]).length > 1) settings.remove(["hooks", event, group]);
    else if (Object.keys(settings.get(["hooks"]) as object).length > 1) settings.remove(["hooks", event]);
    else settings.remove(["hooks"]);
  }
}

function findOurs(settings: SettingsFile, event: string): { group: number; index: number; command: string }[] {
  return settings.list(["hooks", event]).flatMap((_entry, group) =>
    settings.list(["hooks", event, group, "hooks"]).flatMap((hook, index) => {
      const { command } = Object(hook) as { command?: unknown };
      return typeof command === "string" && ANY_GUARDED.test(command) ? [{ group, index, command }] : [];
    }),
  );
}

/** A hook that cannot start blocks the agent, so the short name needs a `PATH` entry that outlasts npx or npm run. */
function program(): string {
  const folders = (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && !folder.includes("node_modules"));
  if (folders.some((folder) => existsSync(join(folder, "guarded")))) return "guarded";
  const quote = process.platform === "win32" ? "''" : "'\\''";
  return `node '${join(import.meta.dirname, "main.js").replaceAll("'", quote)}'`;
}
