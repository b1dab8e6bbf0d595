/** What a file in `commands/` exports. */
interface Command {
  help: string;
  /** Takes the arguments after the command's name, and gives the exit code. */
  run(args: string[]): Promise<number>;
}

interface CommandRow {
  name: string;
  summary: string;
  /** Lazy, so that no command pays at start-up for the imports of another. */
  load(): Promise<Command>;
}

export const COMMANDS: readonly CommandRow[] = [
  { name: "text", summary: "Sanitize a text file or standard input", load: () => import("./commands/text.js") },
  { name: "search", summary: "Search the web in quarantine", load: () => import("./commands/search.js") },
  { name: "page", summary: "Read a saved web page as Markdown", load: () => import("./commands/page.js") },
  { name: "explain", summary: "Show a person each finding in context", load: () => import("./commands/explain.js") },
  { name: "rules", summary: "List rules, or test a rule pack", load: () => import("./commands/rules.js") },
  { name: "eval", summary: "Measure detection and false alarms on a corpus", load: () => import("./commands/eval.js") },
  { name: "json", summary: "Sanitize a JSON value or JSON Lines", load: () => import("./commands/json.js") },
  { name: "fetch", summary: "Fetch web pages and sanitize them", load: () => import("./commands/fetch.js") },
  { name: "init", summary: "Install the hooks and skills", load: () => import("./commands/init.js") },
  { name: "run", summary: "Run a command under a role's limits", load: () => import("./commands/run.js") },
  { name: "gateway", summary: "Publish only approved commits", load: () => import("./commands/gateway.js") },
  { name: "scan", summary: "Check a repository or a skill", load: () => import("./commands/scan.js") },
  { name: "mcp", summary: "Guard an MCP server as its proxy", load: () => import("./commands/mcp.js") },
  { name: "hook", summary: "Answer an agent program's hook", load: () => import("./commands/hook.js") },
];

export function overview(): string {
  return `Usage: guarded COMMAND [OPTIONS]

Removes prompt injections and invisible characters from untrusted content.

Commands:
${COMMANDS.map(({ name, summary }) => `  ${name.padEnd(12)}${summary}`).join("\n")}

Options:
  -h, --help  Show this help, or after a command, that command's
  --version   Show the version

Exit codes: 0 done, even with findings; 1 failed; 2 bad usage or argument;
3 the environment lacks something; 4 denied; 5 the verdict reached --fail-on;
124 timed out.
`;
}
