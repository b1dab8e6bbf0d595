import { realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { resolve, sep } from "node:path";
import { identifyTool, type ToolKind } from "@guarded/policy";
import { MAX_PATH_CANDIDATES } from "./limits.js";
import type { HookEvent, HookHost } from "./types.js";

const PATH_KEY = /^(?:(?:file|absolute|notebook|dir)_?)?path$|^paths$|^file_?name$/i;
const MARKER = /\[FILTERED:[\w-]+\]/;

const SHELL_WORD = /"([^"]*)"|'([^']*)'|((?:\\.|[^\s"'\\;&|<>()])+)/g;
/** What comes before a file that a shell command overwrites. */
const OVERWRITES = /(?:(?<!>)>\|?|\btee\s)\s*$/;
const SHELL_SAVES = /(?<![\d&])>(?!&|\s*\/dev\/null)|\b(?:tee|patch|apply|python3?|node|perl|ruby)\b|\bsed\s+-\w*i/;

const REASONS = {
  overwrite: "filtered_file: The agent saw this file with passages removed, and writing it whole would lose them.",
  marker:
    "saves_marker: The change holds a filter marker, which would be saved in place of the text that it stands for.",
} as const;

/** The files that a result may have come from. */
export function sourceFiles(host: HookHost, event: HookEvent): string[] {
  const names = [...namedPaths(event), ...(host.sources?.(event) ?? []), ...shellWords(event).map(({ word }) => word)];
  return realPaths(names, folderOf(event)).filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

/** Only the host's own tools are known to read nothing but the path that they are given. */
export function isTrusted(host: HookHost, event: HookEvent, trustedPaths: readonly string[]): boolean {
  if (trustedPaths.length === 0) return false;
  const { kind } = identifyTool(event.tool);
  const names = [...(kind === "read" || kind === "grep" ? namedPaths(event) : []), ...(host.sources?.(event) ?? [])];
  const roots = realPaths(trustedPaths, event.project);
  const isBelowRoot = (path: string): boolean => roots.some((root) => path === root || path.startsWith(root + sep));
  return names.length > 0 && names.every((name) => realPaths([name], event.cwd).some(isBelowRoot));
}

/** Why a call might destroy text that the agent never saw. */
export function risksToFiles(event: HookEvent, kind: ToolKind, filtered: ReadonlySet<string>): string[] {
  const { input } = event;
  const isShell = kind === "shell";
  // An MCP server's tool that changes a file counts as one that sends.
  const saves = isShell
    ? SHELL_SAVES.test(String(input.command))
    : kind === "write" || (kind === "send" && namedPaths(event).length > 0);
  if (!saves) return [];
  const isWhole =
    "content" in input || input.old_string === "" || ("new_source" in input && input.edit_mode !== "insert");
  const overwritten = isShell
    ? shellWords(event).flatMap(({ word, isOverwritten }) => (isOverwritten ? [word] : []))
    : isWhole
      ? namedPaths(event)
      : [];
  return [
    ...(realPaths(overwritten, folderOf(event)).some((path) => filtered.has(path)) ? [REASONS.overwrite] : []),
    ...(MARKER.test(JSON.stringify(input)) ? [REASONS.marker] : []),
  ];
}

function namedPaths({ input }: HookEvent): string[] {
  const values = Object.entries(input).flatMap(([key, value]) => (PATH_KEY.test(key) ? value : []));
  return values.filter((value) => typeof value === "string");
}

/** A rough reading, which guards against an honest agent's accident. The policy is what parses a command. */
function shellWords({ input: { command } }: HookEvent): { word: string; isOverwritten: boolean }[] {
  if (typeof command !== "string") return [];
  return Array.from(command.matchAll(SHELL_WORD), ({ 1: double, 2: single, 3: bare = "", index }) => ({
    word: double ?? single ?? bare.replace(/\\(.)/g, "$1"),
    isOverwritten: OVERWRITES.test(command.slice(Math.max(0, index - 16), index)),
  }));
}

function folderOf({ cwd, input: { command, dir_path } }: HookEvent): string {
  return command !== undefined && typeof dir_path === "string" ? resolve(cwd, dir_path) : cwd;
}

/** Of those that exist. */
function realPaths(names: readonly string[], folder: string): string[] {
  return [...new Set(names)].slice(0, MAX_PATH_CANDIDATES).flatMap((name) => {
    try {
      return realpathSync.native(resolve(folder, name.replace(/^~(?=\/|$)/, homedir)));
    } catch {
      return [];
    }
  });
}
