import type { Verdict } from "@guarded/sanitize";
import { oneOf } from "./arguments.js";
import { CONFIG_HELP, resolveSetup, type Setup } from "./config/setup.js";
import { EXIT } from "./exit-codes.js";

/** The options of every command that reads untrusted content and gives a verdict. */
export const SHARED_OPTIONS = {
  config: { type: "string" },
  encoding: { type: "string" },
  "fail-on": { type: "string" },
} as const;

export const SHARED_HELP = `${CONFIG_HELP}
  --encoding NAME    The input's encoding, such as shift_jis (default: utf-8)
  --fail-on VERDICT  Exit 5 if the verdict reaches caution or confirm
  -h, --help         Show this help
`;

interface SharedSettings extends Setup {
  exitCodeFor(verdict: Verdict): number;
}

const SEVERITY: Readonly<Record<Verdict, number>> = { safe: 0, caution: 1, confirm: 2 };

/** Call this before reading input, so that a mistake is reported without waiting for it. */
export async function resolveSharedOptions(values: { config?: string; "fail-on"?: string }): Promise<SharedSettings> {
  const { config, "fail-on": failOn } = values;
  const threshold = failOn === undefined ? Infinity : SEVERITY[oneOf("--fail-on", failOn, ["caution", "confirm"])];
  return {
    ...(await resolveSetup(config)),
    exitCodeFor: (verdict) => (SEVERITY[verdict] >= threshold ? EXIT.verdictReached : EXIT.done),
  };
}
