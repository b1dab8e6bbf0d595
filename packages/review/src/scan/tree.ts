import { type Dirent, existsSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { isAbsolute, join, normalize, relative, sep } from "node:path";
import { MAX_INPUT_LENGTH } from "@guarded/sanitize";
import type { Ignore } from "ignore";
import { listFolder, reading, sizeOf, walk } from "../files.js";
import { NO_PATTERNS, withPatterns } from "./ignores.js";
import type { SkippedPath, TreeOptions, UnreadPath } from "./types.js";

export interface TreeFile {
  /** The path that the caller gave, and the way from there. */
  file: string;
  /** The part of the path that the tree's author chose. */
  name: string;
}

export interface Tree {
  files: TreeFile[];
  skipped: SkippedPath[];
  unread: UnreadPath[];
}

/** Where a walk starts: at a path that the caller gave, or at a link below one. */
interface Start extends TreeFile {
  real: string;
  stats: Stats;
  ignored: Ignore;
}

/** The way from `folder` down to `path` with forward slashes, or `undefined` if `path` lies outside it. */
export function pathBelow(folder: string, path: string): string | undefined {
  const steps = relative(folder, path).split(sep);
  return steps[0] === ".." || isAbsolute(steps.join(sep)) ? undefined : steps.join("/");
}

/** The files under `paths`, each once however many ways lead to it. */
export function listTree(paths: readonly string[], { gitignore = false, exclude = [] }: TreeOptions): Tree {
  const tree: Tree = { files: [], skipped: [], unread: [] };
  const excluded = withPatterns(NO_PATTERNS, exclude);
  const visited = new Set<string>();
  const links: Omit<Start, "real" | "stats">[] = [];
  const isNew = (real: string): boolean => visited.size < visited.add(real).size;

  function reasonToSkip(entry: Dirent, file: string, name: string, ignored: Ignore): SkippedPath["reason"] | undefined {
    if (entry.name === ".git" && entry.isDirectory() && existsSync(join(file, "HEAD"))) return "git_folder";
    // The library takes a name of three dots or more for a way out of the folder, and throws.
    const tested = `${name.replace(/^\.{3,}(?=\/|$)/, "_$&")}${entry.isDirectory() ? "/" : ""}`;
    if (exclude.length > 0 && excluded.ignores(tested)) return "excluded";
    return gitignore && ignored.ignores(tested) ? "gitignored" : undefined;
  }

  function visit(start: Start): void {
    if (!start.stats.isDirectory()) {
      if (isNew(start.real)) add(start, start.stats);
      return;
    }
    /** What each entry takes over from its folder. */
    const places = new Map<string, Omit<Start, "stats">>([[start.file, start]]);
    const list = (folder: string): Dirent[] => {
      const parent = places.get(folder) as Start;
      if (!isNew(parent.real)) return [];
      const prefix = parent.name === "" ? "" : `${parent.name}/`;
      const entries = entriesOf(folder);
      const ignored = gitignore ? withGitignore(parent.ignored, folder, entries, prefix) : parent.ignored;
      return entries.filter((entry) => {
        const [file, name] = [join(folder, entry.name), prefix + entry.name];
        const reason = reasonToSkip(entry, file, name, ignored);
        if (reason !== undefined) tree.skipped.push({ file, reason });
        else places.set(file, { file, name, ignored, real: join(parent.real, entry.name) });
        return reason === undefined;
      });
    };
    for (const { path, entry } of walk(start.file, list)) {
      const place = places.get(path) as Start;
      if (!isNew(place.real)) continue;
      if (entry.isSymbolicLink()) links.push(place);
      else add(place, entry);
    }
  }

  function add({ file, name }: TreeFile, kind: Dirent | Stats): void {
    // A pipe or a device may never end.
    if (kind.isFile()) tree.files.push({ file, name });
    else tree.skipped.push({ file, reason: "not_a_file" });
  }

  function entriesOf(folder: string): Dirent[] {
    try {
      return listFolder(folder);
    } catch {
      tree.unread.push({ file: folder, reason: "unreadable" });
      return [];
    }
  }

  const roots = paths.map((path) => ({
    ...reading(path, () => follow(path)),
    file: normalize(path),
    name: "",
    ignored: NO_PATTERNS,
  }));
  for (const root of roots) visit(root);
  // Links come last, so that a file is reported under its own name. One may still lead to a file that was left out.
  for (const link of links) {
    const target = existsSync(link.file) ? follow(link.file) : undefined;
    if (target === undefined) tree.skipped.push({ file: link.file, reason: "broken_link" });
    else if (roots.some(({ real }) => pathBelow(real, target.real) !== undefined)) visit({ ...link, ...target });
    else tree.skipped.push({ file: link.file, reason: "link_out_of_tree" });
  }
  return tree;
}

function follow(path: string): Pick<Start, "real" | "stats"> {
  return { stats: statSync(path), real: realpathSync.native(path) };
}

function withGitignore(inherited: Ignore, folder: string, entries: readonly Dirent[], prefix: string): Ignore {
  // Like git, this follows no link to a .gitignore.
  if (!entries.some((entry) => entry.name === ".gitignore" && entry.isFile())) return inherited;
  const file = join(folder, ".gitignore");
  if (sizeOf(file) > MAX_INPUT_LENGTH) return inherited;
  const text = new TextDecoder().decode(reading(file, () => readFileSync(file)));
  return withPatterns(inherited, text.split(/\r?\n/), prefix);
}
