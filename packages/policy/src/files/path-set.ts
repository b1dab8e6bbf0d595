import { isAbsolute, resolve, sep } from "node:path";
import { expandHome, isInside, realPath } from "./resolve.js";

export interface Places {
  /** A real path. */
  workspace: string;
  home: string;
}

/** Paths by pattern. Case is ignored, as macOS and Windows ignore it. */
export class PathSet {
  /** The patterns that name one place, as absolute paths. */
  readonly anchored: string[] = [];
  /** The patterns that match at any depth. */
  readonly floating: string[] = [];
  readonly #workspace: string;
  readonly #anchored: RegExp;
  readonly #floating: RegExp;

  constructor(patterns: Iterable<string>, { workspace, home }: Places, { andContents = true } = {}) {
    for (const pattern of patterns) {
      const path = expandHome(pattern, home).replace(/(?<=.)\/(?:\*\*)?$/, "");
      if (isAbsolute(path) || /^\.\.?(?:\/|$)/.test(path)) {
        const written = resolve(workspace, path);
        this.anchored.push(...new Set([written, realPath(written) ?? written]));
      } else this.floating.push(path);
    }
    const end = andContents ? "(?:/|$)" : "$";
    this.#workspace = workspace;
    this.#anchored = new RegExp(`^${alternatives(this.anchored)}${end}`, "i");
    this.#floating = new RegExp(`/${alternatives(this.floating)}${end}`, "i");
  }

  has(path: string): boolean {
    // A workspace may itself lie in a protected folder, as Claude Code's worktrees do.
    const own = this.#workspace !== sep && isInside(path, this.#workspace) ? path.slice(this.#workspace.length) : path;
    return this.#floating.test(withSlashes(own)) || this.#anchored.test(withSlashes(path));
  }
}

function withSlashes(path: string): string {
  return sep === "/" ? path : path.replaceAll(sep, "/");
}

const WILDCARDS: Readonly<Record<string, string>> = { "**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]" };

function alternatives(patterns: readonly string[]): string {
  const sources = patterns.map((pattern) =>
    withSlashes(pattern).replace(/\*\*\/?|[*?.+^${}()|[\]\\]/g, (token) => WILDCARDS[token] ?? `\\${token}`),
  );
  return sources.length > 0 ? `(?:${sources.join("|")})` : "(?!)";
}
