import { existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { GuardedError } from "@guarded/sanitize";
import { readUtf8 } from "../files.js";
import { verdictOf } from "./scan.js";
import type { ScanFinding, ScanReport, UnreadPath } from "./types.js";

const FORMAT: string = "guarded-scan-baseline";
const VERSION: number = 1;

/** Accepts one passage, or one unread file. It has no line, so it holds wherever in the file the passage moves. */
export interface BaselineEntry {
  /** From the baseline's folder, with forward slashes. */
  file: string;
  fingerprint: string;
  /** The category, or why the file was unread. It is for whoever reviews the baseline, and is not compared. */
  note?: string;
}

export interface Baseline {
  /** The folder that the entries' paths start from. */
  folder: string;
  entries: readonly BaselineEntry[];
}

export function readBaseline(file: string): Baseline {
  const invalid = (fault: string): GuardedError => new GuardedError("invalid_baseline", `${file}: ${fault}.`);
  const text = readUtf8(file);
  if (text === undefined) throw invalid("the baseline is not UTF-8 text; save it in that encoding");
  let parsed: { format?: unknown; version?: unknown; entries?: unknown } | null;
  try {
    parsed = JSON.parse(text);
  } catch {
    throw invalid("this is not a baseline: it is not valid JSON");
  }
  if (parsed?.format !== FORMAT) throw invalid(`this is not a baseline: its "format" is not "${FORMAT}"`);
  const { version, entries } = parsed;
  if (typeof version === "number" && version > VERSION) {
    throw invalid(`the baseline has version ${version}, and this release reads version ${VERSION}; upgrade Guarded`);
  }
  if (version !== VERSION) throw invalid(`"version" must be ${VERSION}`);
  if (!Array.isArray(entries)) throw invalid('"entries" must be a list');
  const wrong = entries.findIndex((entry) => typeof entry?.file !== "string" || typeof entry.fingerprint !== "string");
  if (wrong >= 0) throw invalid(`entry ${wrong + 1} needs a "file" and a "fingerprint"`);
  return { folder: resolve(dirname(file)), entries };
}

/** Replaces `file` with a baseline that accepts all that can be accepted in `report`. */
export function writeBaseline(file: string, { findings, unread }: ScanReport): Baseline {
  // A slip on the command line must not cost another file, nor a newer release's baseline.
  if (existsSync(file)) readBaseline(file);
  const folder = resolve(dirname(file));
  const entries = [...findings, ...unread]
    .flatMap((item) => entryFor(folder, item) ?? [])
    // In this order, moving a passage does not change the baseline.
    .sort((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, `${JSON.stringify({ format: FORMAT, version: VERSION, entries }, null, 2)}\n`, { flag: "wx" });
    renameSync(draft, file);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new GuardedError("unwritable_file", `Cannot write ${file}: ${(error as Error).message.split(",", 1)[0]}.`);
  }
  return { folder, entries };
}

/** The report without what the baseline accepts. An entry is used once, so a further copy of a passage is reported. */
export function applyBaseline(report: ScanReport, { folder, entries }: Baseline): ScanReport {
  const left = new Map<string, number>();
  for (const key of entries.map(keyOf)) left.set(key, (left.get(key) ?? 0) + 1);
  let accepted = 0;
  const isNew = (item: ScanFinding | UnreadPath): boolean => {
    const entry = entryFor(folder, item);
    const count = entry && left.get(keyOf(entry));
    if (!entry || !count) return true;
    left.set(keyOf(entry), count - 1);
    accepted++;
    return false;
  };
  const rest = { findings: report.findings.filter(isNew), unread: report.unread.filter(isNew) };
  return { ...report, ...rest, verdict: verdictOf(rest), baseline: { accepted, unused: entries.length - accepted } };
}

function entryFor(folder: string, item: ScanFinding | UnreadPath): BaselineEntry | undefined {
  if (item.fingerprint === undefined) return undefined;
  const file = relative(folder, item.file).replaceAll(sep, "/");
  return { file, fingerprint: item.fingerprint, note: "reason" in item ? item.reason : item.category };
}

/** macOS may spell an accented name in decomposed form. */
function keyOf({ file, fingerprint }: BaselineEntry): string {
  return `${file.normalize()}\0${fingerprint}`;
}
