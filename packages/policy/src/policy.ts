import { resolve } from "node:path";
import { GuardedError } from "@guarded/sanitize/url/core";
import type { Call } from "./call.js";
import { checkArguments } from "./check-arguments.js";
import { type CheckResult, decide, type Objection, objection } from "./decision.js";
import { flatten } from "./fields.js";
import { checkPaths } from "./files/check-paths.js";
import { absolute } from "./files/resolve.js";
import type { Provenance } from "./provenance/provenance.js";
import type { PolicyConfig } from "./roles/config.js";
import { type PolicyOptions, Scope, Settings } from "./roles/scope.js";
import { identifyTool } from "./roles/tools.js";
import { checkShell } from "./shell/check-shell.js";

export interface ToolCall {
  /** Without a role, only what sends data out is checked, and loopback is allowed. */
  role?: string;
  /** As Claude Code, Gemini CLI, an MCP server or a framework names it. */
  tool: string;
  input?: unknown;
  /** Where relative paths start. Defaults to the workspace, and never moves it. */
  cwd?: string;
  provenance?: Provenance;
}

export interface Policy {
  readonly roles: readonly string[];
  check(call: ToolCall): CheckResult;
}

export function createPolicy(config?: PolicyConfig, options: PolicyOptions = {}): Policy {
  const settings = new Settings(config, options);
  const scopes = new Map<string | undefined, Scope>();

  function check({ role, tool, input, cwd = ".", provenance }: ToolCall): CheckResult {
    if (typeof tool !== "string" || typeof cwd !== "string") return decide([objection("invalid_call")]);
    if (role !== undefined && !settings.roles.has(role)) return decide([objection("unknown_role")]);
    const scope = scopes.get(role) ?? new Scope(settings, role === undefined ? undefined : settings.roles.get(role));
    scopes.set(role, scope);
    const call = {
      scope,
      tool: identifyTool(tool, settings.config.toolKinds),
      cwd: resolve(settings.places.workspace, cwd),
      provenance,
    };
    try {
      return decide(checkCall(input, call));
    } catch (error) {
      // Nesting or a list so great that it exhausts the stack.
      if (error instanceof RangeError) return decide([objection("too_large")]);
      throw error;
    }
  }
  return { roles: [...settings.roles.keys()], check };
}

function checkCall(input: unknown, call: Call): Objection[] {
  const { scope, tool } = call;
  const { role } = scope;
  const mayRunSome = tool.kind === "shell" && role?.allowCommands?.length;
  if (role && !scope.hasTool(tool.name) && !mayRunSome) return [objection("tool_not_allowed")];
  if (tool.kind === "shell") {
    const { command, dir_path, directory = dir_path ?? "." } = Object(input) as Record<string, unknown>;
    if (typeof command !== "string" || typeof directory !== "string") return [objection("invalid_call")];
    return checkShell(command, { ...call, cwd: directory === "." ? call.cwd : absolute(directory, call.cwd) });
  }
  const goesOut = tool.kind === "fetch" || tool.kind === "lookup" || tool.kind === "send";
  if (tool.kind === "local" || (!role && !goesOut)) return [];
  const flattened = flatten(input);
  return [...(role ? checkPaths(flattened.fields, call) : []), ...(goesOut ? checkArguments(flattened, call) : [])];
}

export interface WebRequest {
  query?: string;
  urls?: readonly string[];
  /** The user has allowed loopback and private addresses for this request. */
  allowPrivate?: boolean;
}

/** Throws `denied_by_policy` unless the query may be searched for and each URL fetched. */
export function assertOutbound(
  { query, urls = [], allowPrivate }: WebRequest,
  config?: PolicyConfig,
  options: PolicyOptions = {},
): void {
  const settings = new Settings(config, options);
  const scope = new Scope(settings, undefined, allowPrivate ? ["loopback", "private"] : []);
  const check = (tool: string, input: object): Objection[] =>
    checkCall(input, { scope, tool: identifyTool(tool), cwd: settings.places.workspace, provenance: undefined });
  const { decision, reasons } = decide([
    ...(query === undefined ? [] : check("WebSearch", { query })),
    ...urls.flatMap((url) => check("WebFetch", { url })),
  ]);
  if (decision !== "allow") throw new GuardedError("denied_by_policy", `Nothing was sent. ${reasons.join(" ")}`);
}
