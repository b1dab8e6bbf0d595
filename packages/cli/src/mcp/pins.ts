import { appendFileSync, readFileSync } from "node:fs";
import type { ToolPins } from "@guarded/agents/mcp";
import { GuardedError } from "@guarded/sanitize";

/** A fingerprint, then the tool's name, percent-encoded since a server chooses it. */
const PIN: RegExp = /^([\da-f]{64})\s+(\S*)$/;

/** One line for each tool. Lines are only ever added, so several proxies of one server can share the file. */
export function openPins(file: string): ToolPins {
  const text = withFile(() => readFileSync(file, { encoding: "utf8", flag: "a+" }));
  const pins = new Map<string, string>();
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trim() === "") continue;
    const [, fingerprint, name = ""] = PIN.exec(line.trim()) ?? [];
    if (!fingerprint) {
      throw new GuardedError(
        "invalid_config",
        `Line ${index + 1} of the pins file is not a fingerprint and a name in UTF-8.`,
      );
    }
    if (!pins.has(name)) pins.set(name, fingerprint);
  }

  let separator = text === "" || text.endsWith("\n") ? "" : "\n";
  return {
    get: (name) => pins.get(encodeURIComponent(name)),
    set(name, fingerprint) {
      withFile(() => appendFileSync(file, `${separator}${fingerprint} ${encodeURIComponent(name)}\n`));
      pins.set(encodeURIComponent(name), fingerprint);
      separator = "";
    },
  };
}

function withFile<Result>(access: () => Result): Result {
  try {
    return access();
  } catch (error) {
    throw new GuardedError("unreadable_file", `Cannot use the pins file: ${(error as NodeJS.ErrnoException).code}.`);
  }
}
