import { type ParseArgsConfig, parseArgs } from "node:util";
import { GuardedError } from "@guarded/sanitize/url/core";

type Options = NonNullable<ParseArgsConfig["options"]>;
type Parsed<T extends Options> = ReturnType<typeof parseArgs<{ options: T; allowPositionals: true }>>;

export function usageError(message: string): GuardedError {
  return new GuardedError("invalid_usage", `${message} Add --help for usage.`);
}

export function parseArguments<T extends Options>(args: string[], options: T): Parsed<T> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // Node quotes an unknown option whole, and it may be a query that starts with a dash. Its other errors name ours.
    if (code !== "ERR_PARSE_ARGS_UNKNOWN_OPTION") throw usageError(`${message.split(/\.?\n/, 1)[0]}.`);
    const known = Object.keys(options).map((name) => `--${name}`);
    throw usageError(`Unknown option. Use ${known.join(", ")}; put -- before an argument that starts with a dash.`);
  }
}

export function readFormat(value: string | undefined, fallback: "json" | "text"): "json" | "text" {
  return oneOf("--format", value ?? fallback, ["json", "text"]);
}

export function oneOf<T extends string>(option: string, value: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === value);
  if (choice === undefined) throw usageError(`${option} takes ${choices.join(" or ")}.`);
  return choice;
}

export function readMilliseconds(seconds: string | undefined): number | undefined {
  if (seconds === undefined) return undefined;
  if (Number(seconds) > 0) return Math.ceil(Number(seconds) * 1000);
  throw usageError("--timeout takes a number of seconds above zero.");
}
