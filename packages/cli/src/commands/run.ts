import { runConfined } from "@guarded/policy/sandbox";
import { parseArguments, usageError } from "../arguments.js";
import { CONFIG_HELP, resolveSetup } from "../config/setup.js";

export const help: string = `Usage: guarded run --role ROLE [OPTIONS] -- COMMAND...

Runs COMMAND in a sandbox that enforces the role's hosts and paths, and exits
with its code. Without the sandbox it runs nothing, and exits 3.

Options:
  --role ROLE        searcher, worker, or a role from the configuration
  --workspace DIR    Where the role may write (default: the configuration's,
                     or else the working directory)
${CONFIG_HELP}
  -h, --help         Show this help
`;

const OPTIONS = { role: { type: "string" }, workspace: { type: "string" }, config: { type: "string" } } as const;

export async function run(args: string[]): Promise<number> {
  const divider = args.includes("--") ? args.indexOf("--") : args.length;
  const { values, positionals } = parseArguments(args.slice(0, divider), OPTIONS);
  const command = args.slice(divider + 1);
  if (positionals.length > 0 || command.length === 0) throw usageError("guarded run takes its command after --.");
  if (values.role === undefined) throw usageError("guarded run needs --role ROLE.");
  const { policy, files } = await resolveSetup(values.config);
  const config = { ...policy, workspace: values.workspace ?? policy?.workspace };
  return runConfined({ role: values.role, command, config, protect: files });
}
