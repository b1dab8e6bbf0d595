import { basename, resolve } from "node:path";
import type { ReasonCode } from "../decision.js";
import { MAX_PATH_LENGTH } from "../limits.js";
import { PathSet, type Places } from "./path-set.js";
import { CONFIGURATION_FILES, CREDENTIAL_FILES, NOT_CREDENTIAL_FILES } from "./protected-paths.js";
import { absolute, expandHome, isInside, realPath, realPathBelow } from "./resolve.js";

export interface PathLists {
  /** The folders that the role may write in, relative to the workspace. */
  allowWrite?: readonly string[];
  denyWrite?: readonly string[];
  /** Exceptions to the credential files and to `denyRead`. */
  allowRead?: readonly string[];
  denyRead?: readonly string[];
}

/** `search` reads all that is under a folder, and `remove` changes all of it. */
export type Access = "read" | "search" | "write" | "remove";

const STREAM = /^\/dev\/(?:null|stdout|stderr|tty|fd\/\d+)$/;

/** What one role may read and write. */
export class FileRules {
  readonly places: Places;
  readonly writable: readonly string[];
  readonly secret: PathSet;
  readonly readOnly: PathSet;
  readonly #templates: PathSet;
  readonly #readable: PathSet;
  readonly #closed: PathSet;

  constructor({ allowWrite = [], denyWrite = [], allowRead = [], denyRead = [] }: PathLists, places: Places) {
    this.places = places;
    this.writable = allowWrite.flatMap(
      (path) => realPath(absolute(expandHome(path, places.home), places.workspace)) ?? [],
    );
    this.secret = new PathSet([...CREDENTIAL_FILES, ...denyRead], places);
    this.readOnly = new PathSet([...CONFIGURATION_FILES, ...denyWrite], places);
    this.#templates = new PathSet(NOT_CREDENTIAL_FILES, places, { andContents: false });
    this.#readable = new PathSet(allowRead, places);
    this.#closed = new PathSet(denyRead, places);
  }

  isSecret(path: string): boolean {
    return this.secret.has(path) && !this.#readable.has(path) && (!this.#templates.has(path) || this.#closed.has(path));
  }

  /** Takes an absolute path. */
  refuse(access: Access, path: string): ReasonCode | undefined {
    if (STREAM.test(path)) return undefined;
    if (path.length > MAX_PATH_LENGTH || path.includes("\0")) return "invalid_path";
    const tidied = resolve(path);
    const onlyReads = access === "read" || access === "search";
    // Some tools drop `link/..` before the system sees it, and some do not.
    const reached = path.includes("..")
      ? [realPath(path), realPath(tidied)]
      : [realPathBelow(this.places.workspace, tidied)];
    if (this.isSecret(tidied)) return "credential_file";
    for (const real of reached) {
      if (real === undefined) return "invalid_path";
      if (real !== tidied && this.isSecret(real)) return "credential_file";
      if (access === "search" && this.#holdsSecrets(real)) return "credential_file";
      if (onlyReads) continue;
      if (this.readOnly.has(real) || this.readOnly.has(tidied)) return "protected_file";
      if (!this.writable.some((folder) => isInside(real, folder))) return "outside_workspace";
      if (access === "remove" && this.#holdsConfiguration(real)) return "protected_file";
    }
    return undefined;
  }

  /** The workspace is searched all day, so only what lies beyond it counts. */
  #holdsSecrets(folder: string): boolean {
    const { home, workspace } = this.places;
    if (isInside(folder, workspace) && !isInside(home, folder)) return false;
    return [home, `${home}/.config`, `${home}/.claude`, `${home}/.gemini`, ...this.secret.anchored].some((path) =>
      isInside(path, folder),
    );
  }

  #holdsConfiguration(folder: string): boolean {
    return basename(folder) === ".git" || this.readOnly.anchored.some((path) => isInside(path, folder));
  }
}
