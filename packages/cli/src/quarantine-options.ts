import type { QuarantineMeta, QuarantineOptions } from "@guarded/gemini/quarantine";
import { oneOf, readMilliseconds, usageError } from "./arguments.js";

/** The options of the commands that run Gemini. */
export const QUARANTINE_OPTIONS = {
  backend: { type: "string" },
  model: { type: "string" },
  "require-sandbox": { type: "boolean" },
} as const;

export const QUARANTINE_HELP = `  --backend cli|api  The Gemini CLI (default), or one API request (the default
                     when GEMINI_API_KEY is set and there is no gemini)
  --model NAME       The Gemini model that reads the web
  --require-sandbox  Exit 3 rather than run outside gVisor`;

export interface QuarantineValues {
  backend?: string;
  model?: string;
  "require-sandbox"?: boolean;
  timeout?: string;
}

export function readQuarantineOptions(values: QuarantineValues): QuarantineOptions {
  const { backend, model, timeout } = values;
  return {
    backend: backend === undefined ? undefined : oneOf("--backend", backend, ["cli", "api"] as const),
    model,
    requireSandbox: values["require-sandbox"],
    timeoutMs: readMilliseconds(timeout),
  };
}

/** Ignoring an option such as `--require-sandbox` would promise what did not happen. */
export function refuseOptions(values: object, names: readonly string[], when: string): void {
  const given = names.find((name) => name in values);
  if (given) throw usageError(`--${given} has no effect ${when}.`);
}

export function describeQuarantine({ backend, sandbox, sandbox_reason }: QuarantineMeta): string[] {
  return [`Backend: ${backend}`, `Sandbox: ${sandbox ? "gVisor" : `none (${sandbox_reason})`}`];
}
