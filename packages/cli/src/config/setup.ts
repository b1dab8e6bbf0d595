import type { PolicyConfig } from "@guarded/policy";
import { defaultSanitizer, type RuleSource, type Sanitizer } from "@guarded/sanitize";
import { findUserConfig } from "./locate.js";

/** What a configuration comes to. */
export interface Setup {
  sanitizer: Sanitizer;
  /** The packs that it adds to the built-in ones. */
  packs: readonly RuleSource[];
  disable: readonly string[];
  policy?: PolicyConfig;
  /** The files that it was read from, which no role may change. */
  files?: readonly string[];
}

export { CONFIG_HELP } from "./locate.js";

/** From the file that `--config` names, or else from the user's own folder. Nowhere else is searched. */
export async function resolveSetup(file: string | undefined = findUserConfig()): Promise<Setup> {
  if (file === undefined) return { sanitizer: defaultSanitizer, packs: [], disable: [] };
  const [{ readSettings }, { loadSetup }] = await Promise.all([import("./settings.js"), import("./load.js")]);
  return loadSetup(await readSettings(file));
}
