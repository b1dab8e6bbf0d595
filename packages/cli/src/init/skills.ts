import { createHash } from "node:crypto";
import { join } from "node:path";
import { GuardedError } from "@guarded/sanitize/url/core";
import { readSkill, SKILLS } from "../shipped-skills.js";
import { type FileChange, type InitRequest, readIfPresent } from "./plan.js";

/** An installed skill ends in its own checksum, which tells an older release from the user's edits. */
const STAMP = /\n<!-- guarded init: (\w+) -->\s*$/;

export function planSkills({ folder, undo, force }: InitRequest): FileChange[] {
  return SKILLS.map((name) => {
    const path = join(folder, "skills", name, "SKILL.md");
    const before = readIfPresent(path);
    if (before !== undefined && !force && !isUnedited(before)) {
      const advice = `Add --force to ${undo ? "remove" : "replace"} it. Nothing was changed.`;
      throw new GuardedError("file_conflict", `${path} was edited, or was not written by guarded init. ${advice}`);
    }
    if (undo) return { path, before, after: undefined };
    const skill = readSkill(name);
    const isCurrent = before !== undefined && checksum(before) === checksum(skill) && isUnedited(before);
    return { path, before, after: isCurrent ? before : `${skill}\n<!-- guarded init: ${checksum(skill)} -->\n` };
  });
}

function isUnedited(installed: string): boolean {
  return STAMP.exec(installed)?.[1] === checksum(installed);
}

/** Git and editors change line endings, outer white space and byte order marks, none of which is an edit. */
function checksum(skill: string): string {
  const text = skill.replace(STAMP, "").replaceAll("\r\n", "\n").trim();
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
