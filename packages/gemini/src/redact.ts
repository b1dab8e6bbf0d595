import type { Flags } from "@guarded/sanitize";

/** Whoever planted one order in a field also wrote the rest of it, which may hold another that was missed. */
export function redactField(text: string, flags: Flags): string {
  return flags.had_invisible_chars || Object.keys(flags.suspicious_patterns).length > 0 ? "[redacted]" : text;
}
