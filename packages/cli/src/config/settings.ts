import { dirname, resolve } from "node:path";
import type { PolicyConfig } from "@guarded/policy";
import { GuardedError } from "@guarded/sanitize/url/core";
import { importDefault, readJson } from "./files.js";
import { type Config, parseConfig } from "./schema.js";

/** A configuration short of its sanitizer, which is slow to load and which a hook often does not need. */
export interface Settings {
  file: string;
  config: Config;
  policy?: PolicyConfig;
  trustedPaths: string[];
  files: string[];
}

export async function readSettings(file: string): Promise<Settings> {
  const config = parseConfig(/\.m?js$/i.test(file) ? await importDefault(file) : await readJson(file), file);
  const paths = [...config.packs, ...config.detectors].filter((entry) => typeof entry === "string");
  return {
    file,
    config,
    policy: config.policy === undefined ? undefined : await loadPolicy(config.policy, file),
    trustedPaths: config.trustedPaths.map((path) => beside(file, path)),
    files: [resolve(file), ...paths.map((path) => resolve(dirname(file), path))],
  };
}

async function loadPolicy(value: unknown, file: string): Promise<PolicyConfig> {
  const { parsePolicyConfig } = await import("@guarded/policy");
  const policy = blaming(file, () => parsePolicyConfig(value));
  return policy.workspace === undefined ? policy : { ...policy, workspace: beside(file, policy.workspace) };
}

function beside(file: string, path: string): string {
  return path.startsWith("~") ? path : resolve(dirname(file), path);
}

/** The core's errors do not know which file the value came from. */
export function blaming<Result>(file: string, build: () => Result): Result {
  try {
    return build();
  } catch (error) {
    if (!(error instanceof GuardedError)) throw error;
    throw new GuardedError(
      error.code === "invalid_option" ? "invalid_config" : error.code,
      `${file}: ${error.message}`,
    );
  }
}
