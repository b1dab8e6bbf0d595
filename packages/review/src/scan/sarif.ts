import { resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { version } from "../../package.json";
import { describeCategory, REASONS } from "./descriptions.js";
import { pathBelow } from "./tree.js";
import type { ScanFinding, ScanReport, SkippedPath, UnreadPath } from "./types.js";

const SCHEMA: string = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const ROOT_ID: string = "%SRCROOT%";

/** A SARIF 2.1.0 log with one rule for each category. Paths under `root` are relative to it, as code hosts expect. */
export function toSarif({ findings, unread, skipped }: ScanReport, root: string = process.cwd()): object {
  const categories = [...new Set(findings.map(({ category }) => category))].sort();
  const rules = categories.map((id) => ({
    id,
    shortDescription: { text: describeCategory(id) },
    defaultConfiguration: { level: "error" },
    properties: { tags: ["security"] },
  }));
  const notify = (level: string, what: string, { file, reason }: SkippedPath | UnreadPath): object => ({
    level,
    message: { text: `${what}: ${REASONS[reason]}.` },
    locations: [{ physicalLocation: { artifactLocation: locate(root, file) } }],
  });
  const toolExecutionNotifications = [
    ...unread.map((path) => notify("error", "Not checked in full", path)),
    ...skipped.map((path) => notify("note", "Skipped", path)),
  ];
  const run = {
    tool: { driver: { name: "Guarded", version, rules } },
    invocations: [{ executionSuccessful: unread.length === 0, toolExecutionNotifications }],
    originalUriBaseIds: { [ROOT_ID]: { uri: pathToFileURL(resolve(root) + sep).href } },
    columnKind: "utf16CodeUnits",
    newlineSequences: ["\r\n", "\n", "\r"],
    results: findings.map((finding) => toResult(finding, categories.indexOf(finding.category), root)),
  };
  return { $schema: SCHEMA, version: "2.1.0", runs: [run] };
}

function toResult(finding: ScanFinding, ruleIndex: number, root: string): object {
  const { file, line, column, end_line, end_column, category, rule, in_path, fingerprint, passage } = finding;
  const region = { startLine: line, startColumn: column, endLine: end_line, endColumn: end_column };
  return {
    ruleId: category,
    ruleIndex,
    level: "error",
    message: { text: `${describeCategory(category)}${in_path ? ", in the file's path" : ""}.` },
    locations: [{ physicalLocation: { artifactLocation: locate(root, file), region } }],
    partialFingerprints: { "passage/v1": fingerprint },
    // In a message, the passage's brackets would be read as links.
    properties: { rule, passage: passage?.text },
  };
}

function locate(root: string, file: string): object {
  const path = pathBelow(root, file);
  if (path === undefined) return { uri: pathToFileURL(file).href };
  return { uri: path.split("/").map(encodeURIComponent).join("/") || ".", uriBaseId: ROOT_ID };
}
