import { version } from "../package.json";
import { usageError } from "./arguments.js";
import { COMMANDS, overview } from "./command-table.js";
import { reportFailure } from "./exit-codes.js";
import { endQuietlyOnClosedPipe, print } from "./output.js";

async function main([name, ...args]: string[]): Promise<void> {
  if (name === undefined) throw usageError("Name a command.");
  if (isHelpFlag(name) || name === "help") return print(overview());

  const ownArgs = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  if ([name, ...ownArgs].includes("--version")) return print(`${version}\n`);

  const row = COMMANDS.find((command) => command.name === name);
  if (!row) {
    throw usageError(`The first argument must be a command: ${COMMANDS.map((command) => command.name).join(", ")}.`);
  }
  const command = await row.load();
  if (ownArgs.some(isHelpFlag)) return print(command.help);
  // Calling process.exit here would cut off output that a pipe has not taken yet.
  process.exitCode = await command.run(args);
}

function isHelpFlag(argument: string): boolean {
  return argument === "--help" || argument === "-h";
}

endQuietlyOnClosedPipe();
// Node would print the error itself, and one that a custom detector leaves behind can quote the input.
process.on("uncaughtException", (error: unknown) => process.exit(reportFailure(error)));
main(process.argv.slice(2)).catch((error: unknown) => {
  process.exitCode = reportFailure(error);
  // A detector that timed out may still hold a connection or a timer. A failure has no result to cut off.
  process.stderr.write("", () => process.exit());
});
