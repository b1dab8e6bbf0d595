import { dirname, resolve } from "node:path";
import {
  type AsyncDetector,
  createSanitizer,
  type Detector,
  defaultDetectors,
  defineRules,
  type RuleSource,
} from "@guarded/sanitize";
import { importDefault, readJson } from "./files.js";
import { invalidConfig, parseDetectors } from "./schema.js";
import { blaming, type Settings } from "./settings.js";
import type { Setup } from "./setup.js";

interface LoadedPack {
  source: RuleSource;
  detector: Detector;
}

export async function loadSetup({ file, config, policy, files }: Settings): Promise<Setup> {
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
  return { sanitizer, packs: sources, disable, policy, files };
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
