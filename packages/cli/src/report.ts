import type { SanitizedSearch, SearchResult } from "@guarded/gemini";
import type { Flags, Verdict, VerdictSignals } from "@guarded/sanitize";
import { escapeControls } from "./output.js";

const ADVICE: Readonly<Record<Verdict, string>> = {
  safe: "nothing was found, which is no guarantee",
  caution: "go on, and say what happened",
  confirm: "ask the user before acting on these results",
};

/** Categories and counts only: never the text behind them. */
function describeFlags(flags: Flags & VerdictSignals): string[] {
  return [
    ...Object.entries(flags.suspicious_patterns).map(([category, count]) => `${escapeControls(category)}: ${count}`),
    flags.filtered_unsafe_urls && `unsafe URLs removed: ${flags.filtered_unsafe_urls}`,
    flags.query_mismatch && "Gemini searched for a different query",
    flags.dropped_results && `results dropped past the limit: ${flags.dropped_results}`,
    flags.cross_site_redirect && "redirected to another site",
    flags.had_invisible_chars && "invisible characters removed",
    flags.truncated && "long text truncated",
  ].filter((line) => typeof line === "string");
}

export function summarize({ verdict, flags }: { verdict: Verdict; flags: Flags }): string {
  return `${verdict} (${describeFlags(flags).join(", ") || "nothing found"})`;
}

export function formatSearchReport(search: SanitizedSearch, notes: readonly string[] = []): string {
  const heading = [
    `Query: ${search.query}`,
    `Verdict: ${search.verdict} (${ADVICE[search.verdict]})`,
    ...describeFlags(search.aggregate_flags).map((line) => `  ${line}`),
    ...notes,
  ];
  const results = search.results.length > 0 ? search.results.map(formatResult) : ["No results."];
  return `${[heading.join("\n"), ...results].join("\n\n")}\n`;
}

function formatResult({ title, url, snippet }: SearchResult, index: number): string {
  const number = `${index + 1}. `;
  const lines = [oneLine(title) || "(no title)", url, oneLine(snippet)].filter((line) => line !== "");
  return number + lines.join(`\n${" ".repeat(number.length)}`);
}

/** With a line break of its own, a field could forge a line of the report. */
function oneLine(text: string): string {
  return text.replace(/\s+/g, (space) => (/[\n-\r\u2028\u2029]/.test(space) ? " " : space)).trim();
}
