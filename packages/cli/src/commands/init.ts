import { oneOf, parseArguments, usageError } from "../arguments.js";
import { EXIT } from "../exit-codes.js";
import { planHooks } from "../init/hooks.js";
import { HOSTS, type HostName, settingsFolder } from "../init/hosts.js";
import { actionOf, applyChange, type Planner } from "../init/plan.js";
import { planSkills } from "../init/skills.js";
import { escapeControls, print, printNotice } from "../output.js";

export const help: string = `Usage: guarded init claude-code|gemini [OPTIONS]

Adds the hooks to the current project's settings, and installs the
guarded-websearch and guarded-webfetch skills. Run it again after an upgrade.

Options:
  --user             Install for all your projects instead
  --dry-run          List the changes without making them
  --undo             Remove what was installed
  --force            Also replace or remove skills that you have edited
  -h, --help         Show this help
`;

const OPTIONS = {
  user: { type: "boolean" },
  "dry-run": { type: "boolean" },
  undo: { type: "boolean" },
  force: { type: "boolean" },
} as const;

const PLANNERS: readonly Planner[] = [planSkills, planHooks];

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(args, OPTIONS);
  const host = oneOf("guarded init", positionals[0] ?? "", Object.keys(HOSTS) as HostName[]);
  if (positionals.length > 1) throw usageError("guarded init takes one agent program.");
  const { user, undo = false, force = false, "dry-run": isDryRun } = values;
  const folder = settingsFolder(host, user ? "user" : "project");

  const plan = PLANNERS.flatMap((planner) => planner({ host, folder, undo, force }));
  const changes = plan.filter((change) => actionOf(change) !== "keep");
  for (const change of changes) {
    if (!isDryRun) applyChange(change, folder);
    print(`${isDryRun ? "would " : ""}${actionOf(change)} ${escapeControls(change.path)}\n`);
  }
  if (changes.length === 0) printNotice(`${undo ? "Nothing is installed" : "Everything is up to date"} in ${folder}.`);
  return EXIT.done;
}
