import type { PageOptions, SanitizedPage } from "@guarded/webfetch";
import { usageError } from "./arguments.js";
import { escapeControls } from "./output.js";
import { summarize } from "./report.js";

/** The options of every command that prints a page. */
export const PAGE_OPTIONS = {
  "whole-page": { type: "boolean" },
  "max-chars": { type: "string" },
  offset: { type: "string" },
  format: { type: "string" },
} as const;

export const PAGE_HELP = `  --whole-page       Keep menus, sidebars and footers too
  --max-chars N      Print at most N characters of text (default: 50000)
  --offset N         Start at this character: the next_offset of an earlier result
  --format FORMAT    json (default), or text: a report for a person`;

export function readCount(option: string, value: string | undefined, least: number): number | undefined {
  if (value === undefined) return undefined;
  if (!/^\d{1,15}$/.test(value) || Number(value) < least)
    throw usageError(`${option} takes a whole number from ${least}.`);
  return Number(value);
}

export function readPageOptions(values: {
  "whole-page"?: boolean;
  "max-chars"?: string;
  offset?: string;
}): PageOptions {
  return {
    wholePage: values["whole-page"],
    maxChars: readCount("--max-chars", values["max-chars"], 1),
    offset: readCount("--offset", values.offset, 0),
  };
}

type ReportedPage = Omit<SanitizedPage, "meta"> & { meta: Partial<SanitizedPage["meta"]> };

export function formatPageReport(page: ReportedPage, notes: readonly string[] = []): string {
  const { title, fetched_url: url, text, meta } = page;
  const heading = [
    `Title: ${title || "(none)"}`,
    url !== null && `URL: ${escapeControls(url)}`,
    `Verdict: ${summarize(page)}`,
    ...notes,
    typeof meta.next_offset === "number" && `More: --offset ${meta.next_offset} (of ${meta.total_chars} characters)`,
  ];
  return `${heading.filter(Boolean).join("\n")}\n\n${text.trimEnd()}\n`;
}
