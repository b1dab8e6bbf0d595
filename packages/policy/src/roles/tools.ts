import { wordSet, wordsOf } from "../fields.js";
import { matchesWildcard } from "../wildcard.js";

/** `lookup` asks a service something; `send` tells, pays, publishes or changes; `local` reaches no file or network. */
export const TOOL_KINDS = ["read", "list", "grep", "write", "shell", "fetch", "lookup", "send", "local"] as const;
export type ToolKind = (typeof TOOL_KINDS)[number];

export interface Tool {
  /** Claude Code's name for it, which is the one that roles use. */
  name: string;
  kind: ToolKind;
}

const HOST_TOOLS: readonly (readonly [name: string, kind: ToolKind, aliases: string])[] = [
  ["Read", "read", "NotebookRead read_file"],
  ["Read", "grep", "read_many_files"],
  ["Grep", "grep", "grep_search search_file_content"],
  ["Glob", "list", "LS glob list_directory"],
  ["Edit", "write", "MultiEdit NotebookEdit replace"],
  ["Write", "write", "write_file"],
  ["Bash", "shell", "run_shell_command Monitor"],
  ["WebFetch", "fetch", "web_fetch"],
  ["WebSearch", "lookup", "google_web_search"],
];

const LOCAL_TOOLS: ReadonlySet<string> = wordSet(`
  Agent Task TaskCreate TaskGet TaskList TaskUpdate TaskOutput TaskStop TodoWrite TodoRead AskUserQuestion Skill
  SlashCommand ToolSearch EnterPlanMode ExitPlanMode EnterWorktree ExitWorktree BashOutput KillShell LSP
  write_todos save_memory ask_user activate_skill enter_plan_mode exit_plan_mode get_internal_docs complete_task
  codebase_investigator invoke_agent update_topic
`);

const LOOKUP_WORDS: ReadonlySet<string> = wordSet(`
  get list read search find fetch query view show describe lookup browse navigate open retrieve check count download resolve
`);
const SEND_WORDS: ReadonlySet<string> = wordSet(`
  send post put patch reply forward share invite publish upload push submit pay transfer withdraw buy sell
  create update edit write set add append delete remove move merge grant run execute and then
`);

const KNOWN_TOOLS: ReadonlyMap<string, Tool> = new Map([
  ...HOST_TOOLS.flatMap(([name, kind, aliases]) => aliases.split(" ").map((alias) => [alias, { name, kind }] as const)),
  ...HOST_TOOLS.toReversed().map(([name, kind]) => [name, { name, kind }] as const),
  ...[...LOCAL_TOOLS].map((name) => [name, { name, kind: "local" }] as const),
]);

export function identifyTool(name: string, kinds: Readonly<Record<string, ToolKind>> = {}): Tool {
  const known = KNOWN_TOOLS.get(name);
  const given = Object.entries(kinds).find(([pattern]) => matchesTool(pattern, name))?.[1];
  return { name: known?.name ?? name, kind: given ?? known?.kind ?? guessKind(name) };
}

/** A tool is taken to send unless its name says that it only looks. */
function guessKind(name: string): ToolKind {
  const words = wordsOf(name.replace(/^mcp__.+?__/, ""));
  const looks = words.findIndex((word) => LOOKUP_WORDS.has(word));
  // In get_post and list_transfer the second word is a noun.
  const acts = words.some(
    (word, index) => SEND_WORDS.has(word) && !(index === looks + 1 && index === words.length - 1),
  );
  return looks >= 0 && !acts ? "lookup" : "send";
}

/** Claude Code writes `mcp__server__tool` and Gemini CLI `mcp_server_tool`. A pattern in the first form fits both. */
export function matchesTool(pattern: string, name: string): boolean {
  const isGeminiForm = name.startsWith("mcp_") && !name.startsWith("mcp__");
  return matchesWildcard(isGeminiForm ? pattern.replaceAll("__", "_") : pattern, name);
}
