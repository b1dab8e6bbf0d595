import type { Flags, Verdict } from "@guarded/sanitize";

const REDACTED = "[redacted]";

/** Whoever planted one order in a field also wrote the rest of it, which may hold another that was missed. */
export function redactField(text: string, flags: Flags): string {
  return flags.had_invisible_chars || Object.keys(flags.suspicious_patterns).length > 0 ? REDACTED : text;
}

/** A page has one author, so under a `confirm` verdict all that it says is withheld. */
export function redactPage<Page extends { title: string; text: string; verdict: Verdict }>(page: Page): Page {
  return page.verdict === "confirm" ? { ...page, title: REDACTED, text: REDACTED } : page;
}
