import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { MAX_PATH_LENGTH } from "../limits.js";
import { matchesWildcard } from "../wildcard.js";

/** Linux's own limit. */
const MAX_LINKS = 40;
const MAX_GLOB_ENTRIES = 20_000;

/** Keeps each `..`, whose meaning depends on the links before it. */
export function absolute(path: string, base: string): string {
  return isAbsolute(path) ? path : `${base}${sep}${path}`;
}

export function expandHome(path: string, home: string): string {
  return path === "~" || path.startsWith("~/") ? home + path.slice(1) : path;
}

export function isInside(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** Where the system would go for an absolute path, which need not exist. `undefined` if there is no such place. */
export function realPath(path: string, links: number = 0): string | undefined {
  if (links > MAX_LINKS || path.length > MAX_PATH_LENGTH) return undefined;
  try {
    if (existsSync(path)) return realpathSync.native(path);
    const parent = dirname(path) === path ? path : realPath(dirname(path), links);
    if (parent === undefined) return undefined;
    const place = join(parent, basename(path));
    // A link to a missing file is followed by whoever writes to it.
    if (!lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) return place;
    return realPath(absolute(readlinkSync(place), parent), links + 1);
  } catch (error) {
    // Nothing can exist below a file, so no link there leads elsewhere.
    if ((error as NodeJS.ErrnoException).code !== "ENOTDIR") return undefined;
    const parent = realPath(dirname(path), links);
    return parent && join(parent, basename(path));
  }
}

/** `realPath` for a tidy path. Below `folder`, a real path, it takes a fraction of the system calls. */
export function realPathBelow(folder: string, path: string): string | undefined {
  if (!isInside(path, folder)) return realPath(path);
  try {
    for (let end = folder.length; end < path.length; ) {
      end = (path + sep).indexOf(sep, end + 1);
      const stats = lstatSync(path.slice(0, end), { throwIfNoEntry: false });
      if (stats?.isSymbolicLink()) return realPath(path);
      if (!stats?.isDirectory()) break;
    }
    return path;
  } catch {
    return undefined;
  }
}

/** The paths that a shell could put for an absolute pattern, or `undefined` if there are too many to try. */
export function expandGlob(pattern: string): string[] | undefined {
  let paths = [""];
  let entries = 0;
  for (const segment of pattern.split("/").slice(1)) {
    // Any one character stands in for a bracket, which matches no less than the bracket does.
    const wildcard = segment.replace(/\[[!^]?\]?(?:\[:\w+:\]|[^\]]){0,64}\]/g, "?");
    paths = paths.flatMap((folder) => {
      if (!/[*?]/.test(wildcard)) return [`${folder}/${segment}`];
      const names = entries > MAX_GLOB_ENTRIES ? [] : namesIn(`${folder}/`);
      entries += names.length;
      const matches = names.filter(
        (name) => (name[0] !== "." || wildcard[0] === ".") && matchesWildcard(wildcard, name),
      );
      return matches.map((name) => `${folder}/${name}`);
    });
  }
  return entries > MAX_GLOB_ENTRIES ? undefined : paths;
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // The shell finds nothing there either.
    return [];
  }
}
