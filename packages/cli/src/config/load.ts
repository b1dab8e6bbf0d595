import { dirname, resolve } from "node:path";
import {
  type AsyncDetector,
  createSanitizer,
  type Detector,
  defaultDetectors,
  defineRules,
  GuardedError,
  type RuleSource,
} from "@guarded/sanitize";
import { importDefault, readJson } from "./files.js";
import { invalidConfig, parseConfig, parseDetectors } from "./schema.js";
import type { Setup } from "./setup.js";

interface LoadedPack {
  source: RuleSource;
  detector: Detector;
}

export async function loadSetup(file: string): Promise<Setup> {
  const config = parseConfig(/\.m?js$/i.test(file) ? await importDefault(file) : await readJson(file), file);
  const besideConfig = (path: string): string => resolve(dirname(file), path);

  const packs: LoadedPack[] = [];
  for (const entry of config.packs) {
    packs.push(typeof entry === "string" ? await loadPack(besideConfig(entry)) : compilePack(entry, file));
  }
  const custom: AsyncDetector[] = [];
  for (const entry of config.detectors) {
    custom.push(...(typeof entry === "string" ? await importDetectors(besideConfig(entry)) : [entry]));
  }
  const { disable, allow, level, timeoutMs } = config;
  const sources = packs.map(({ source }) => source);
  // Nothing tells which rules and categories a custom detector will report.
  if (disable.length > 0 && custom.length === 0) await refuseUnknownNames(disable, sources, file);

  const detectors = [...defaultDetectors, ...packs.map(({ detector }) => detector), ...custom];
  const sanitizer = blaming(file, () => createSanitizer({ detectors, disable, allow, level, timeoutMs }));
  const paths = [...config.packs, ...config.detectors].filter((entry) => typeof entry === "string");
  const policy = config.policy === undefined ? undefined : await loadPolicy(config.policy, file);
  return { sanitizer, packs: sources, disable, policy, files: [resolve(file), ...paths.map(besideConfig)] };
}

async function loadPolicy(value: unknown, file: string): Promise<Setup["policy"]> {
  const { parsePolicyConfig } = await import("@guarded/policy");
  const policy = blaming(file, () => parsePolicyConfig(value));
  const { workspace } = policy;
  return workspace === undefined || workspace.startsWith("~")
    ? policy
    : { ...policy, workspace: resolve(dirname(file), workspace) };
}

export async function loadPack(file: string): Promise<LoadedPack> {
  return compilePack(await readJson(file), file);
}

function compilePack(pack: unknown, file: string): LoadedPack {
  const source = pack as RuleSource;
  return { source, detector: blaming(file, () => defineRules(source)) };
}

async function importDetectors(file: string): Promise<AsyncDetector[]> {
  return parseDetectors(await importDefault(file), file);
}

async function refuseUnknownNames(
  names: readonly string[],
  sources: readonly RuleSource[],
  file: string,
): Promise<void> {
  const { listRules, namesOfRule } = await import("@guarded/review");
  const known = new Set(listRules(sources).flatMap(namesOfRule));
  const unknown = names.find((name) => !known.has(name));
  if (unknown === undefined) return;
  throw invalidConfig(file, `disable names ${JSON.stringify(unknown)}, which is no rule, detector or category`);
}

/** The core's errors do not know which file the value came from. */
function blaming<Result>(file: string, build: () => Result): Result {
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
