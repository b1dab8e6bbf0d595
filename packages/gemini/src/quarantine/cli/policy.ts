import { GuardedError } from "@guarded/sanitize";
import type { Tool } from "../../tools.js";

/** The CLI drops a rule with a longer pattern. */
const MAX_PATTERN_LENGTH = 2048;

/** Denies everything but one call. The priorities outrank the allow rules that the CLI derives from settings. */
export function policyFor(tool: Tool, argument: string): string {
  const rules = [
    { toolName: "*", decision: "deny", priority: 900 },
    { toolName: tool.name, argsPattern: pin(tool, argument), decision: "allow", priority: 950 },
    // Without toolName the CLI would discard the whole file, and run on its defaults.
    { toolName: "*", mcpName: "*", decision: "deny", priority: 999 },
  ];
  // These JSON strings and numbers are TOML too.
  const toLines = (rule: object): string[] =>
    Object.entries(rule).map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
  return rules.map((rule) => ["[[rule]]", ...toLines(rule), ""].join("\n")).join("\n");
}

/** The CLI matches against the arguments as JSON, with a NUL on each side of every member. */
function pin({ parameter, action }: Tool, argument: string): string {
  // Its check for slow patterns does not understand backslash escapes, so these are written by number.
  const literal = JSON.stringify(argument).replace(
    /[\\^$.*+?()[\]{}|]/g,
    (character) => `\\x${character.charCodeAt(0).toString(16)}`,
  );
  const pattern = `^\\{\\x00"${parameter}":${literal}\\x00\\}$`;
  if (pattern.length <= MAX_PATTERN_LENGTH) return pattern;
  const [code, subject] = action === "search" ? ["invalid_query", "query"] : ["invalid_url", "URL"];
  throw new GuardedError(code, `The ${subject} is too long for the CLI's policy. Shorten it, or use the API backend.`);
}
