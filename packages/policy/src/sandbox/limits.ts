import { accessSync, constants, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { SandboxRuntimeConfig } from "@anthropic-ai/sandbox-runtime";
import { classifyAddress, classifyHost, GuardedError, PRIVATE_RANGES, parseUrl } from "@guarded/sanitize/url/core";
import type { FileRules } from "../files/file-rules.js";
import { expandGlob, isInside } from "../files/resolve.js";
import { type HostRules, refuseHost } from "../outbound/hosts.js";
import type { Scope } from "../roles/scope.js";

/** A role in the sandbox runtime's terms. */
export interface Limits {
  config: SandboxRuntimeConfig;
  /** Answers the runtime's proxy, so that one implementation judges hosts for `check` and here. */
  allowsHost(host: string, port: number | undefined): boolean;
  namesLocalHost: boolean;
}

/** The runtime reads these in a path as a pattern, and has no way to escape them. */
const GLOB_CHARACTERS = /[*?[\]]/g;
/** Large, and not the user's own files. */
const UNSEARCHED: ReadonlySet<string> = new Set(["node_modules", ".git"]);

/** `shared` are the folders that the runtime opens to every command unless it is told not to. */
export function limitsOf(scope: Scope, scratch: string, shared: readonly string[]): Limits {
  const { files, role } = scope;
  if ([files.places.workspace, ...files.writable].some((path) => path.search(GLOB_CHARACTERS) >= 0)) {
    throw new GuardedError("invalid_config", "The sandbox cannot confine a folder that has *, ?, [ or ] in its path.");
  }
  const readsWeb = scope.hasTool("WebFetch") || scope.hasTool("WebSearch");
  const hosts: HostRules = readsWeb || role?.allowHosts ? scope.hosts : { ...scope.hosts, allow: [] };
  const local = hosts.allow?.filter(({ host }) => host !== "" && classifyHost(host) !== "public") ?? [];
  const namesIntranet = local.some(
    ({ host }) => classifyHost(host) === "private" && !classifyAddress(host.replace(/[[\]]/g, "")),
  );
  const { secret, readOnly } = findProtected(files);
  const unshared = shared.filter(
    (path) =>
      !path.startsWith("/dev/") && existsSync(path) && ![scratch, ...files.writable].some((own) => isInside(own, path)),
  );
  return {
    config: {
      network: {
        allowedDomains: [],
        deniedDomains: [],
        deniedResolvedAddresses: namesIntranet ? [] : [...PRIVATE_RANGES],
      },
      filesystem: {
        denyRead: secret.map((path) => path.replace(GLOB_CHARACTERS, "?")),
        allowWrite: [...files.writable, scratch],
        denyWrite: [...readOnly, ...unshared],
      },
    },
    allowsHost(host, port) {
      const url = parseUrl(`http://${host.includes(":") && !host.startsWith("[") ? `[${host}]` : host}:${port ?? ""}`);
      return url !== undefined && refuseHost(url, hosts) === undefined;
    },
    namesLocalHost: local.length > 0,
  };
}

/** A mount needs a path, so patterns are looked up: at the top of the home folder, and throughout the workspace. */
function findProtected(files: FileRules): { secret: string[]; readOnly: string[] } {
  const { workspace, home } = files.places;
  const roots = [...new Set([workspace, ...files.writable])].filter((root) => existsSync(root));
  const lookUp = (patterns: readonly string[], folders: readonly string[]): string[] =>
    folders.flatMap((folder) => patterns.flatMap((pattern) => expandGlob(join(folder, pattern)) ?? []));
  // The sandbox has a /proc of its own.
  const anchored = files.secret.anchored.filter((path) => !path.startsWith("/proc/"));
  const secret = [...lookUp(anchored, ["/"]), ...lookUp(files.secret.floating, [home])].filter(
    (path) => existsSync(path) && files.isSecret(path),
  );
  // One that does not exist yet must not be created either, but its missing parent must not be blocked.
  const readOnly = [
    ...lookUp(files.readOnly.anchored, ["/"]),
    ...lookUp(files.readOnly.floating, roots).filter((path) => existsSync(join(path, ".."))),
  ];

  const pending = [...roots];
  for (const folder of pending) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name);
      if (files.isSecret(path)) secret.push(path);
      else {
        if (files.readOnly.has(path) && !files.readOnly.has(folder)) readOnly.push(path);
        if (entry.isDirectory() && !UNSEARCHED.has(entry.name) && isListable(path)) pending.push(path);
      }
    }
  }
  const inWritable = (path: string): boolean =>
    files.writable.some((folder) => isInside(path, folder) || isInside(folder, path));
  return { secret: [...new Set(secret)], readOnly: [...new Set(readOnly)].filter(inWritable) };
}

function isListable(folder: string): boolean {
  try {
    accessSync(folder, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}
