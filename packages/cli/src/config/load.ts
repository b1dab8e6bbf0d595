import { dirname, resolve } from "node:path";
import {
  createSanitizer,
  type Detector,
  defaultDetectors,
  defineRules,
  GuardedError,
  type RuleSource,
  type Sanitizer,
} from "@guarded/sanitize";
import { importDefault, readJson } from "./files.js";
import { parseConfig, parseDetectors } from "./schema.js";

/** The default sanitizer, with the packs and detectors of a configuration file added. */
export async function loadSanitizer(file: string): Promise<Sanitizer> {
  const config = parseConfig(/\.m?js$/i.test(file) ? await importDefault(file) : await readJson(file), file);
  const besideConfig = (path: string): string => resolve(dirname(file), path);

  const detectors = [...defaultDetectors];
  for (const entry of config.packs) {
    const source = typeof entry === "string" ? besideConfig(entry) : file;
    detectors.push(compilePack(typeof entry === "string" ? await readJson(source) : entry, source));
  }
  for (const entry of config.detectors) {
    detectors.push(...(typeof entry === "string" ? await importDetectors(besideConfig(entry)) : [entry]));
  }
  return createSanitizer({ detectors });
}

async function importDetectors(file: string): Promise<Detector[]> {
  return parseDetectors(await importDefault(file), file);
}

function compilePack(pack: unknown, file: string): Detector {
  try {
    return defineRules(pack as RuleSource);
  } catch (error) {
    throw error instanceof GuardedError ? new GuardedError(error.code, `${file}: ${error.message}`) : error;
  }
}
