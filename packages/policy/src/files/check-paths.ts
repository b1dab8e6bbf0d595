import type { Call } from "../call.js";
import { type Objection, objection, type ReasonCode } from "../decision.js";
import type { Field } from "../fields.js";
import type { ToolKind } from "../roles/tools.js";
import { expandBraces } from "../wildcard.js";
import type { Access } from "./file-rules.js";
import { absolute, expandGlob, expandHome } from "./resolve.js";

const PATH_KEY = /^(?:\w*(?:_p|P)aths?|paths?|files?|file_?[nN]ames?|dir|directory|source|destination|attachments?)$/;
const PATTERN_KEY = /^(?:glob|include|include_pattern)$/;
const ACCESS: Partial<Record<ToolKind, Access>> = { write: "write", grep: "search" };

/** For the paths in the arguments of any tool but the shell. */
export function checkPaths(fields: readonly Field[], { scope: { files }, tool: { kind }, cwd }: Call): Objection[] {
  const locate = (path: string, base: string): string => absolute(expandHome(path, files.places.home), base);
  const paths = fields.filter(({ key }) => PATH_KEY.test(key)).map(({ text }) => locate(text, cwd));
  if (paths.length === 0 && (kind === "read" || kind === "write")) return [objection("invalid_call")];
  if (paths.length === 0 && (kind === "grep" || kind === "list")) paths.push(cwd);

  const access = ACCESS[kind] ?? "read";
  const isRemote = kind === "send" || kind === "lookup" || kind === "fetch";
  const codes: (ReasonCode | undefined)[] = paths.map((path) => {
    const code = files.refuse(access, path);
    // Another program's path may be no file of this machine's, so only protected names count against it.
    if (kind === "send" && !code && files.refuse("write", path) === "protected_file") return "protected_file";
    return isRemote && code === "invalid_path" ? undefined : code;
  });
  for (const { key, text } of fields) {
    if (
      isRemote ||
      !(PATTERN_KEY.test(key) || (kind === "list" && key === "pattern") || (kind === "grep" && key === "paths"))
    )
      continue;
    const patterns = expandBraces(text);
    if (!patterns) codes.push("too_large");
    for (const pattern of patterns?.filter((one) => !one.startsWith("!")) ?? []) {
      // Search tools match a bare name at any depth, the top included. Names alone give nothing away.
      const path = locate(pattern.replaceAll("**/", ""), key === "paths" ? cwd : (paths[0] ?? cwd));
      const matches = kind === "grep" ? (expandGlob(path) ?? []) : [];
      for (const candidate of [path, path.replace(/\*+$/, ""), ...matches]) codes.push(files.refuse(access, candidate));
    }
  }
  return codes.flatMap((code) => (code ? objection(code) : []));
}
