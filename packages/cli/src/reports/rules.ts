import { type FolderReport, makeVisible, type RuleEntry, type RuleFailure, type RuleResult } from "@guarded/review";
import { columns, counted } from "./layout.js";
import { formatPassage } from "./passages.js";

export interface TestReport {
  passed: boolean;
  rules: RuleResult[];
  against?: FolderReport;
}

const FAULTS: Readonly<Record<RuleFailure["fault"], string>> = {
  no_examples: "has no examples",
  missed_example: "misses its example",
  matched_counterexample: "matches its counterexample",
};

export function formatRuleList(rules: readonly RuleEntry[]): string[] {
  const rows = rules.map(({ id, category = "(any)", language = "-", detector, enabled, description = "" }) => [
    id,
    category,
    language,
    detector,
    enabled ? "on" : "off",
    description,
  ]);
  return columns([["RULE", "CATEGORY", "LANG", "DETECTOR", "STATE", "DESCRIPTION"], ...rows], "words");
}

export function formatTestReport({ rules, against }: TestReport): string[] {
  const failed = rules.filter(({ failures }) => failures.length > 0);
  const total = (key: "examples" | "counterexamples"): number => rules.reduce((sum, rule) => sum + rule[key], 0);
  const tried = `${counted(total("examples"), "example")}, ${counted(total("counterexamples"), "counterexample")}`;
  return [
    ...failed.flatMap(({ rule, failures }) => failures.map((failure) => formatFailure(rule, failure))),
    `${rules.length - failed.length} of ${counted(rules.length, "rule")} passed (${tried}).`,
    ...(against ? formatFolderReport(against) : []),
  ];
}

function formatFailure(rule: string, failure: RuleFailure): string {
  return `FAIL ${rule} ${FAULTS[failure.fault]}${"text" in failure ? `: ${makeVisible(failure.text)}` : ""}`;
}

function formatFolderReport({ documents, flagged, skipped }: FolderReport): string[] {
  return [
    "",
    ...flagged.flatMap(({ file, row, passages }) =>
      passages.flatMap((passage) => formatPassage(passage, `${file}:${row ?? `${passage.line}:${passage.column}`}`)),
    ),
    ...skipped.map((file) => `Skipped (a link, too long, or not UTF-8 text): ${file}`),
    `${flagged.length} of ${counted(documents, "document")} would be flagged.`,
  ];
}
