import { GuardedError, type Verdict } from "@guarded/sanitize";
import { checkAll } from "./threads.js";
import { listTree } from "./tree.js";
import type { ScanOptions, ScanReport } from "./types.js";

/** Checks files, and folders with all that is under them. */
export async function scan(paths: readonly string[], options: ScanOptions = {}): Promise<ScanReport> {
  if (!Array.isArray(paths) || paths.length === 0) {
    throw new GuardedError("invalid_option", "scan takes a list of one path or more.");
  }
  const { files, skipped, unread } = listTree(paths, options);
  const report: ScanReport = { verdict: "safe", files: 0, bytes: 0, findings: [], unread, skipped };
  for (const result of await checkAll(files, options)) {
    for (const finding of result.findings) report.findings.push(finding);
    if (result.unread) unread.push(result.unread);
    if (result.skipped) skipped.push(result.skipped);
    if (result.bytes !== undefined) {
      report.files++;
      report.bytes += result.bytes;
    }
  }
  return { ...report, verdict: verdictOf(report) };
}

export function verdictOf({ findings, unread }: Pick<ScanReport, "findings" | "unread">): Verdict {
  if (findings.length > 0) return "confirm";
  return unread.length > 0 ? "caution" : "safe";
}
