import type { Commit, Gateway, LogEntry, Review } from "@guarded/gateway";
import { makeVisible } from "@guarded/review";
import { columns, counted } from "./layout.js";

export function formatList({ requests, delegations }: ReturnType<Gateway["list"]>): string[] {
  const requestRows = requests.map(({ id, state, merged, repo, task, sha, problem }) => {
    return [id, state, repo, task, sha, problem?.code ?? (merged ? "merged" : "")];
  });
  const delegationRows = delegations.map(({ id, state, repo, action, uses, max_uses, expires_at }) => {
    return [id, state, repo, action, `${uses} of ${max_uses}`, expires_at];
  });
  const table = (header: string, rows: string[][], empty: string): string[] =>
    rows.length === 0 ? [empty] : columns([header.split(" "), ...rows], "words");
  return [
    ...table("REQUEST STATE REPO TASK SHA NOTE", requestRows, "No requests."),
    "",
    ...table("DELEGATION STATE REPO ACTION USES EXPIRES", delegationRows, "No delegations."),
  ];
}

export function formatLog(entries: LogEntry[]): string[] {
  const rows = entries.map(({ at, who, event, request, detail }) => {
    const pairs = Object.entries(detail).map(([key, value]) => {
      return `${key}=${makeVisible(/^[\w./:-]+$/.test(String(value)) ? String(value) : JSON.stringify(value))}`;
    });
    return [at, who, event, request ?? "-", pairs.join(" ")];
  });
  return columns(rows, "words");
}

/** The summary comes last, where a long diff cannot scroll it away. */
export function formatReview(review: Review, isHistory: boolean): string[] {
  const { id, state, repo, branch, sha, base_sha, commits, findings, checks, problem, merged } = review;
  const rows = (label: string, values: string[]): string[] => values.map((value) => `${label.padEnd(11)}${value}`);
  const found = findings.map(({ source, line, category, text }) => {
    return `${category} in ${source.slice(0, 12)}, line ${line}: ${makeVisible(text)}`;
  });
  const warnings = [
    review.diff_truncated && "THE DIFF IS TOO LONG AND WAS CUT SHORT. You have not seen all of this change.",
    base_sha === null && "The base branch could not be fetched, so everything counts as new.",
    commits.length > 1 && !isHistory && "Every commit is published, with whatever a later one removed. See --history.",
  ].filter((warning) => warning !== false);
  return [
    ...commits.flatMap(formatCommit),
    ...quote(review.diff, true),
    "",
    ...rows("Finding", found.length === 0 ? ["none, which proves nothing"] : [...new Set(found)]),
    ...rows("Request", [`${id}, ${state}${merged ? " and merged" : ""}`]),
    ...rows("Target", [`${repo}, branch ${branch}`]),
    ...rows("SHA", [`${sha} (${counted(commits.length, "new commit")})`]),
    ...rows("Problem", problem === null ? [] : [`${problem.message} (${problem.code})`]),
    ...rows(
      "Check",
      Object.entries(checks).map(([name, result]) => `${name} ${result}`),
    ),
    ...rows("Protected", review.protected_paths.map(makeVisible)),
    ...rows(
      "Not shown",
      review.binary_files.map((path) => `${makeVisible(path)} (binary: see --binary)`),
    ),
    ...rows("Warning", warnings),
  ];
}

function formatCommit({ sha, author, date, message }: Commit): string[] {
  return [`Commit ${sha}, dated ${makeVisible(date)}`, ...quote(`${author}\n${message}\n`, false), ""];
}

/** Every line from the repository stands behind a bar, so none can pass for a line of the report. */
function quote(text: string, isNumbered: boolean): string[] {
  // A carriage return stays in its line, where it is made visible.
  const lines = text.split("\n").slice(0, text.endsWith("\n") || text === "" ? -1 : undefined);
  const width = String(lines.length).length;
  return lines.map((line, index) => `${String(isNumbered ? index + 1 : "").padStart(width)} | ${makeVisible(line)}`);
}
