import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  statSync,
} from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { GuardedError } from "@guarded/sanitize";
import type { Settings } from "./config.js";
import { systemCode } from "./errors.js";

const OTHERS_WRITE: number = 0o022;
const OTHERS_ANY: number = 0o077;
const STICKY: number = 0o1000;

/** Creates the state folder, and refuses a set-up in which another user could forge a record or a check. */
export function prepareState(settings: Settings): void {
  const { state, file, repos } = settings;
  withClearErrors(() => {
    if (file !== undefined) requireProtected(file);
    mkdirSync(state, { recursive: true, mode: 0o700 });
    requireOwnState(settings);
    chmodSync(state, 0o700);
    for (const { sshKey, knownHosts, checks } of repos.values()) {
      // The second word is the script, where the first is an interpreter.
      const programs = Object.values(checks).flatMap((words) => words.slice(0, 2));
      for (const path of programs) if (isAbsolute(path) && existsSync(path)) requireProtected(path);
      if (knownHosts !== undefined) requireProtected(knownHosts);
      if (sshKey === undefined) continue;
      requireProtected(sshKey);
      if (statSync(sshKey).mode & OTHERS_ANY) throw unsafe(sshKey, "is readable by others: run chmod 600 on it");
    }
  });
}

/** Root is refused too: the files that it left in the state folder would lock the service out. */
export function requireOwnState({ state, file }: Settings): void {
  withClearErrors(() => {
    const owner = statSync(state, { throwIfNoEntry: false })?.uid;
    if (owner === undefined) {
      throw new GuardedError("no_state", `${state} does not exist yet. Start guarded gateway serve first.`);
    }
    if (owner !== process.geteuid?.()) {
      throw new GuardedError("not_gateway_user", `Only the gateway's OS user (uid ${owner}) may do this.`);
    }
    if (file !== undefined) requireProtected(file);
    requireProtected(state);
    // A file that was once open to others may have a second name outside the folder.
    for (const name of readdirSync(state)) requireOwnEntry(join(state, name), false);
  });
}

/** Whoever can write a folder on the way can swap the file, so each is checked, through every link. */
function requireProtected(path: string, isOnTheWay: boolean = false): void {
  const parent = dirname(path);
  if (parent !== path) requireProtected(parent, true);
  requireOwnEntry(path, isOnTheWay);
  if (!lstatSync(path).isSymbolicLink()) return;
  // This throws on a loop of links, which would otherwise never end.
  realpathSync(path);
  requireProtected(resolve(realpathSync(parent), readlinkSync(path)), isOnTheWay);
}

function requireOwnEntry(path: string, isOnTheWay: boolean): void {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats === undefined) return;
  if (stats.uid !== 0 && stats.uid !== process.geteuid?.()) {
    throw unsafe(path, "is writable by others: it must belong to the gateway's user or to root");
  }
  // In a sticky folder such as /tmp, only an entry's owner can replace it.
  if (stats.isSymbolicLink() || (isOnTheWay && stats.mode & STICKY)) return;
  if (stats.mode & OTHERS_WRITE) throw unsafe(path, "is writable by others: run chmod go-w on it");
}

function unsafe(path: string, fault: string): GuardedError {
  return new GuardedError("unsafe_permissions", `${path} ${fault}.`);
}

function withClearErrors(check: () => void): void {
  try {
    check();
  } catch (error) {
    if (error instanceof GuardedError) throw error;
    const code = systemCode(error);
    const message = `This OS user cannot use ${(error as NodeJS.ErrnoException).path}: ${code}.`;
    throw new GuardedError(code === "EACCES" ? "not_gateway_user" : "invalid_config", message);
  }
}
