import { readFile, realpath } from "node:fs/promises";
import { join } from "node:path";
import { GuardedError } from "@guarded/sanitize";
import { Field } from "../../formats/field.js";
import { type Command, runProgram } from "./process.js";

/** What the end-to-end suite runs. It is also the oldest accepted: a CLI that misreads the policy ignores it. */
export const TESTED_VERSION = "0.72.0";

export const INSTALL_ADVICE = "Run npm install -g @google/gemini-cli, or set GEMINI_API_KEY and use the API backend.";

/** Gives the CLI's version, or throws if it is too old. */
export async function checkVersion(command: Omit<Command, "args">, signal: AbortSignal): Promise<string> {
  const reported =
    (await readManifestVersion(command.program)) ??
    (await runProgram({ ...command, args: ["--version"] }, signal)).stdout;
  const [version, release] = /^(\d{1,9}\.\d{1,9}\.\d{1,9})(?:-[\w.-]{1,80})?$/m.exec(reported) ?? [];
  if (version && release && release.localeCompare(TESTED_VERSION, "en", { numeric: true }) >= 0) return version;
  const fault = release ? `is version ${release}` : "does not print its version";
  throw new GuardedError(
    "unsupported_gemini",
    `The gemini on PATH ${fault}, and ${TESTED_VERSION} or later is needed. ${INSTALL_ADVICE}`,
  );
}

/** `gemini --version` takes about as long as a search. Where npm installed it, the command links into its package. */
async function readManifestVersion(program: string): Promise<string | undefined> {
  try {
    const manifest = Field.parse(
      await readFile(join(await realpath(program), "../../package.json"), "utf8"),
      "package",
    );
    return manifest?.get("name").value === "@google/gemini-cli" ? manifest.get("version").string() : undefined;
  } catch {
    return undefined;
  }
}
