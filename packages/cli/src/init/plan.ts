import { lstatSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { GuardedError } from "@guarded/sanitize/url/core";
import { unreadable } from "../input.js";
import type { HostName } from "./hosts.js";

/** One file as it is and as it should be. `undefined` stands for no file. */
export interface FileChange {
  path: string;
  before: string | undefined;
  after: string | undefined;
}

export interface InitRequest {
  host: HostName;
  /** The host's settings folder. */
  folder: string;
  undo: boolean;
  /** Allows the loss of the user's edits to a file of ours. */
  force: boolean;
}

/** Plans one part of the setup. It only reads, so that a refusal or a dry run changes nothing. */
export type Planner = (request: InitRequest) => FileChange[];

export function actionOf({ before, after }: FileChange): "keep" | "create" | "update" | "remove" {
  if (before === after) return "keep";
  if (before === undefined) return "create";
  return after === undefined ? "remove" : "update";
}

export function readIfPresent(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw unreadable(path, error);
  }
}

/** Folders that a removal leaves empty go too, up to and including `root`. */
export function applyChange({ path, before, after }: FileChange, root: string): void {
  if (before === after) return;
  try {
    if (after === undefined) {
      rmSync(path);
      removeEmptyFolders(dirname(path), root);
    } else {
      mkdirSync(dirname(path), { recursive: true });
      // A cloned repository may hold a dangling link here, which a plain write would follow.
      writeFileSync(path, after, { flag: before === undefined ? "wx" : "w" });
    }
  } catch (error) {
    throw new GuardedError("unwritable_file", `Cannot change ${path} (${(error as NodeJS.ErrnoException).code}).`);
  }
}

function removeEmptyFolders(folder: string, root: string): void {
  if (!lstatSync(folder).isDirectory() || readdirSync(folder).length > 0) return;
  rmdirSync(folder);
  if (folder !== root) removeEmptyFolders(dirname(folder), root);
}
