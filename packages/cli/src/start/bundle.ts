import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

/** These run once for each tool call or file, so they start from one script that the build has compiled already. */
export const BUNDLED_COMMANDS: readonly string[] = ["hook", "text", "json"];

/** Compiled code fits one Node on one kind of machine. Any other compiles the script as usual. */
export function cacheFile(folder: string): string {
  return join(folder, `bundle-${process.version}-${process.platform}-${process.arch}.cache`);
}

export function runBundle(folder: string, load: NodeJS.Require): Script {
  const [filename, cache] = [join(folder, "bundle.js"), cacheFile(folder)];
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
  script.runInThisContext()(load, folder);
  return script;
}
