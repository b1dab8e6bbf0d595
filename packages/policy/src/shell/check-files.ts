import { isAbsolute } from "node:path";
import type { ReasonCode } from "../decision.js";
import type { FileRules } from "../files/file-rules.js";
import { absolute, expandGlob } from "../files/resolve.js";
import type { FileUse } from "./file-effects.js";
import type { Directories } from "./read-script.js";

/** Judges a file that a command names, in each directory that the command may run in. */
export function refuseFileUse(use: FileUse, directories: Directories, files: FileRules): ReasonCode | undefined {
  const changes = use.access === "write" || use.access === "remove";
  const places = isAbsolute(use.target.value) ? ["/"] : directories;
  const [likeliest, ...others] = places.map((directory) => {
    const code = refuseAt(use, directory ?? files.places.workspace, files);
    // A word that names no possible file is just a word.
    if (code === "invalid_path" && !changes) return undefined;
    return code ?? (changes && (use.target.dynamic || directory === undefined) ? "unclear_command" : undefined);
  });
  return likeliest ?? (others.some(Boolean) ? "unclear_command" : undefined);
}

function refuseAt({ access, target }: FileUse, directory: string, files: FileRules): ReasonCode | undefined {
  const path = absolute(target.value, directory);
  const matches = target.glob ? expandGlob(path) : [];
  if (matches === undefined) return "unclear_command";
  for (const candidate of [path, ...matches]) {
    const code = files.refuse(access, candidate);
    if (code) return code;
  }
  return undefined;
}
