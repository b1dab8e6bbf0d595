import {
  HOOK_HOSTS,
  HOOK_TIMEOUT_MS,
  type HookAnswer,
  type HookHostName,
  type HookOptions,
  handleHook,
  MAX_EVENT_LENGTH,
  refuseHook,
} from "@guarded/agents/hooks";
import { GuardedError } from "@guarded/sanitize/url/core";
import { oneOf, parseArguments, usageError } from "../arguments.js";
import { CONFIG_HELP, findUserConfig } from "../config/locate.js";
import { reportFailure } from "../exit-codes.js";
import { readText, STANDARD_INPUT } from "../input.js";
import { printAndWait } from "../output.js";
import { skillTexts } from "../shipped-skills.js";

export const help: string = `Usage: guarded hook claude-code|gemini [OPTIONS]

Answers one hook event from standard input: sanitizes a tool's result, checks a
call, or notes the user's message. guarded init adds it to the settings.

Options:
  --role ROLE        Also hold each call to this role's limits
  --trust PATH       Do not filter this file or folder. May be repeated
${CONFIG_HELP}
  -h, --help         Show this help

Exit codes: 0 answered; 2 could not answer, which tells the host to block.
`;

const OPTIONS = {
  role: { type: "string" },
  trust: { type: "string", multiple: true },
  config: { type: "string" },
} as const;

type Values = ReturnType<typeof parseArguments<typeof OPTIONS>>["values"];

/** Both hosts go ahead after the exit code of an ordinary failure. */
const BLOCK = 2;

export async function run(args: string[]): Promise<number> {
  const exitCode = await answer(args)
    .then((reply) => (Object.keys(reply).length > 0 ? printAndWait(`${JSON.stringify(reply)}\n`) : undefined))
    .then(
      () => 0,
      (error: unknown) => {
        reportFailure(error);
        return BLOCK;
      },
    );
  // The answer has been taken, and a detector that timed out may still hold a connection or a timer.
  return process.exit(exitCode);
}

async function answer(args: string[]): Promise<HookAnswer> {
  const { values, positionals } = parseArguments(args, OPTIONS);
  const host = oneOf("guarded hook", positionals[0] ?? "", Object.keys(HOOK_HOSTS) as HookHostName[]);
  if (positionals.length > 1) throw usageError("guarded hook takes one agent program.");

  const mishap = firstMishap();
  const event = await Promise.race([readEvent(), mishap]);
  const handled = readOptions(values).then((options) => handleHook(host, event, options));
  return Promise.race([handled, mishap]).catch((error: unknown) => refuseHook(host, event, error));
}

/** Rejects on a stray error or a hang. Exiting would not do: only an answer makes Claude Code withhold a result. */
function firstMishap(): Promise<never> {
  return new Promise((_resolve, reject) => {
    process.removeAllListeners("uncaughtException").on("uncaughtException", reject);
    setTimeout(() => reject(new GuardedError("timed_out", "The hook took too long.")), HOOK_TIMEOUT_MS);
  });
}

async function readEvent(): Promise<unknown> {
  const text = await readText(STANDARD_INPUT, { maxLength: MAX_EVENT_LENGTH });
  try {
    return JSON.parse(text);
  } catch {
    throw new GuardedError("invalid_hook_event", "The hook's input is not JSON.");
  }
}

async function readOptions({ role, trust = [], config = findUserConfig() }: Values): Promise<HookOptions> {
  const options = { role, trustedPaths: trust, trustedTexts: skillTexts };
  if (config === undefined) return options;
  const settings = await (await import("../config/settings.js")).readSettings(config);
  return {
    ...options,
    policy: settings.policy,
    protect: settings.files,
    trustedPaths: [...trust, ...settings.trustedPaths],
    sanitizer: async () => (await (await import("../config/load.js")).loadSetup(settings)).sanitizer,
  };
}
