import { type GuardEvent, listFindings } from "@guarded/agents";
import { type HttpServer, runProxy, type StdioServer } from "@guarded/agents/mcp-proxy";
import { createPolicy } from "@guarded/policy";
import { parseArguments, usageError } from "../arguments.js";
import { CONFIG_HELP, resolveSetup } from "../config/setup.js";
import { openPins } from "../mcp/pins.js";
import { printNotice } from "../output.js";

export const help: string = `Usage: guarded mcp [OPTIONS] -- COMMAND...
       guarded mcp [OPTIONS] --url URL

Serves an MCP server on standard input and output. Sanitizes all that the
server writes, and checks the arguments sent to it. Exits with the server's code.

Options:
  --url URL          A Streamable HTTP server, instead of a command
  --header HEADER    With --url: send "Name: value" (repeatable)
  --bearer-env NAME  With --url: send this variable's value as a bearer token
  --role ROLE        Hold calls to a role from the configuration
  --name NAME        The policy calls the tools mcp__NAME__TOOL (default: server)
  --pins FILE        Remember tool definitions here, to notice changes between runs
${CONFIG_HELP}
  -h, --help         Show this help
`;

const OPTIONS = {
  url: { type: "string" },
  header: { type: "string", multiple: true },
  "bearer-env": { type: "string" },
  role: { type: "string" },
  name: { type: "string" },
  pins: { type: "string" },
  config: { type: "string" },
} as const;

interface ServerValues {
  url?: string;
  header?: string[];
  "bearer-env"?: string;
}

export async function run(args: string[]): Promise<number> {
  const divider = args.includes("--") ? args.indexOf("--") : args.length;
  const { values, positionals } = parseArguments(args.slice(0, divider), OPTIONS);
  if (positionals.length > 0) throw usageError("guarded mcp takes the server's command after --.");
  const server = readServer(args.slice(divider + 1), values);
  const { sanitizer, policy, files = [] } = await resolveSetup(values.config);

  const ending = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => ending.abort());
  return runProxy(server, {
    sanitizer,
    policy: createPolicy(policy, { protect: values.pins === undefined ? files : [...files, values.pins] }),
    role: values.role,
    name: values.name,
    pins: values.pins === undefined ? undefined : openPins(values.pins),
    signal: ending.signal,
    onEvent: (event) => printNotice(describe(event)),
  });
}

function readServer(command: string[], values: ServerValues): StdioServer | HttpServer {
  const { url, header = [], "bearer-env": variable } = values;
  if ((url === undefined) === !command[0]) throw usageError("guarded mcp takes either a command after --, or --url.");
  if (url === undefined) {
    if (header.length > 0 || variable !== undefined) throw usageError("--header and --bearer-env need --url.");
    return { command };
  }
  const headers = header.map((line): [string, string] => {
    const colon = line.indexOf(":");
    if (colon < 1) throw usageError('--header takes "Name: value".');
    return [line.slice(0, colon), line.slice(colon + 1)];
  });
  if (variable !== undefined) {
    if (!process.env[variable]) throw usageError("The variable that --bearer-env names is not set.");
    headers.push(["Authorization", `Bearer ${process.env[variable]}`]);
  }
  return { url, headers: Object.fromEntries(headers) };
}

function describe(event: GuardEvent): string {
  switch (event.type) {
    case "filtered":
      return `Filtered ${event.source} (${listFindings(event.flags)}).`;
    case "denied":
      return `Denied ${event.source}. ${event.reasons.join(" ")}`;
    case "withheld":
      return `Withheld content from ${event.source} (${event.code}).`;
    case "tool_changed":
      return `The definition of the tool ${event.source} has changed since it was first seen.`;
  }
}
