import type { Worker } from "node:worker_threads";
import type { Sanitizer, Verdict } from "@guarded/sanitize";
import type { ExplainedPassage } from "../explain.js";

/** How each file is checked. */
export interface CheckOptions {
  sanitizer?: Pick<Sanitizer, "inspectAsync">;
  /** For text files that are not UTF-8. It has to be `fatal`, or it would pass bytes that it cannot read. */
  decoder?: Pick<TextDecoder, "decode">;
  /** Adds each finding's `passage`. The report is then for people, not for agents. */
  show?: boolean;
}

/** Which files are checked. */
export interface TreeOptions {
  /** Leaves out what the tree's `.gitignore` files name. Off by default, because the tree's author wrote them. */
  gitignore?: boolean;
  /** Patterns in `.gitignore` syntax, relative to each scanned folder. */
  exclude?: readonly string[];
}

export interface ScanOptions extends CheckOptions, TreeOptions {
  /** Called once if the scan proves long. Each thread calls `helpScan`, and the scan ends them. */
  startThreads?(): Worker[];
  /** Called after each file that this thread checks. */
  onProgress?(progress: ScanProgress): void;
}

export interface ScanProgress {
  done: number;
  total: number;
}

/** Lines and columns count from 1, columns in UTF-16 code units. The end is exclusive. */
export interface ScanFinding {
  file: string;
  line: number;
  column: number;
  end_line: number;
  end_column: number;
  category: string;
  rule?: string;
  /** The finding is in the file's path, and its position is the start of the file. */
  in_path?: true;
  /** Depends on the passage's text alone: not on its place, its spacing or the rule that found it. */
  fingerprint: string;
  passage?: ExplainedPassage;
}

/** Left out on purpose. */
export interface SkippedPath {
  file: string;
  reason: "binary" | "git_folder" | "excluded" | "gitignored" | "link_out_of_tree" | "broken_link" | "not_a_file";
}

/** May hold text that was not checked, so the scan is not clean. */
export interface UnreadPath {
  file: string;
  reason: "wrong_encoding" | "too_large" | "unreadable" | "unstable_text";
  /** The SHA-256 of the file, if it could be opened. */
  fingerprint?: string;
}

export interface ScanReport {
  /** `confirm` with any finding, or else `caution` with anything unread. */
  verdict: Verdict;
  /** The files that were read in full, and their size. */
  files: number;
  bytes: number;
  findings: ScanFinding[];
  unread: UnreadPath[];
  skipped: SkippedPath[];
  /** With a baseline: how many findings and unread files it accepted, and how many of its entries matched nothing. */
  baseline?: { accepted: number; unused: number };
}
