import { readFileSync } from "node:fs";
import { join } from "node:path";

export const SKILLS: readonly string[] = ["guarded-websearch", "guarded-webfetch"];

export function readSkill(name: string): string {
  // From the built file in `dist`.
  return readFileSync(join(import.meta.dirname, "..", "skills", name, "SKILL.md"), "utf8");
}

/** The front matter and the body of each, since a host may show the body alone. */
export function skillTexts(): string[] {
  return SKILLS.flatMap((name) => readSkill(name).split(/^---\n/m))
    .map((part) => part.trim())
    .filter((part) => part !== "");
}
