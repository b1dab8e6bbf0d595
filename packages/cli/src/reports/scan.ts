import { REASONS, type ScanFinding, type ScanReport, type SkippedPath } from "@guarded/review/scan";
import { counted } from "./layout.js";
import { formatPassage } from "./passages.js";

/** For each reason. A repository's images would otherwise push its findings off the screen. */
const MAX_LISTED: number = 10;

export function formatScan(report: ScanReport): string[] {
  return [
    ...formatSkipped(report.skipped),
    ...report.unread.map(({ file, reason }) => `Unread: ${file} (${REASONS[reason]})`),
    ...report.findings.flatMap(formatFinding),
    summarize(report),
  ];
}

function formatFinding({ file, line, column, category, rule, in_path, passage }: ScanFinding): string[] {
  // A CI runner obeys a line that starts with `::` or `##`.
  const place = `${/^[\s:#]/.test(file) ? "./" : ""}${file}:${line}:${column}${in_path ? " (in the path)" : ""}`;
  if (passage !== undefined) return formatPassage(passage, place);
  return [`${place}: ${category}${rule === undefined ? "" : `, rule ${rule}`}`];
}

function formatSkipped(skipped: readonly SkippedPath[]): string[] {
  return [...new Set(skipped.map(({ reason }) => reason))].flatMap((reason) => {
    const paths = skipped.filter((path) => path.reason === reason);
    const lines = paths.slice(0, MAX_LISTED).map(({ file }) => `Skipped: ${file} (${REASONS[reason]})`);
    if (paths.length === lines.length) return lines;
    return [
      ...lines,
      `Skipped: ${paths.length - lines.length} more (${REASONS[reason]}); --format json lists them all`,
    ];
  });
}

function summarize({ verdict, files, findings, unread, skipped, baseline }: ScanReport): string {
  const parts = [
    counted(findings.length, "finding"),
    `${counted(files, "file")} read`,
    unread.length > 0 && `${unread.length} unread`,
    skipped.length > 0 && `${skipped.length} skipped`,
    baseline && `${baseline.accepted} accepted by the baseline`,
    baseline?.unused && `${baseline.unused} of its entries unused`,
  ];
  return `Verdict: ${verdict} (${parts.filter(Boolean).join(", ")})`;
}
