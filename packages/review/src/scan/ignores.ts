import ignore, { type Ignore } from "ignore";

export const NO_PATTERNS: Ignore = ignore({ ignorecase: false });

/**
 * `inherited`, then the patterns of a `.gitignore` in `folder`. The folder is relative to the root, and ends in a slash
 * unless it is the root. One list for all levels lets a deeper file take back what a higher one ignores, as in git.
 */
export function withPatterns(inherited: Ignore, patterns: readonly string[], folder: string = ""): Ignore {
  return ignore({ ignorecase: false })
    .add(inherited)
    .add(folder === "" ? patterns : patterns.flatMap((pattern) => fromRoot(pattern, folder)));
}

function fromRoot(line: string, folder: string): string[] {
  const sign = line.startsWith("!") ? "!" : "";
  const pattern = line.slice(sign.length);
  if (line.startsWith("#") || /^[\s/]*$/.test(pattern)) return [];
  const isAnchored = pattern.trimEnd().slice(0, -1).includes("/");
  const literalFolder = folder.replace(/[\\*?[]/g, "\\$&");
  return [`${sign}/${literalFolder}${isAnchored ? pattern.replace(/^\//, "") : `**/${pattern}`}`];
}
