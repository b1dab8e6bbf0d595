import type { Dirent } from "node:fs";
import { GuardedError, MAX_INPUT_LENGTH, type Sanitizer } from "@guarded/sanitize";
import { type ExplainedPassage, explain } from "./explain.js";
import { listFolder, readUtf8, sizeOf, walk } from "./files.js";
import { parseJsonLines } from "./json-lines.js";

export interface FolderReport {
  documents: number;
  flagged: FlaggedDocument[];
  /** Paths that were not read: links, and files that are not UTF-8 text or are too long. */
  skipped: string[];
}

export interface FlaggedDocument {
  file: string;
  /** The line of a JSON Lines file whose `text` is the document. */
  row?: number;
  passages: ExplainedPassage[];
}

/** These hold other people's files, and more of them than the folder itself. */
const PASSED_OVER: readonly string[] = [".git", "node_modules"];

/** What a sanitizer would flag in a folder of ordinary text, subfolders included. */
export async function testAgainst(folder: string, sanitizer: Pick<Sanitizer, "inspectAsync">): Promise<FolderReport> {
  const report: FolderReport = { documents: 0, flagged: [], skipped: [] };
  for (const { file, content } of readFiles(folder)) {
    if (content === undefined) {
      report.skipped.push(file);
      continue;
    }
    for (const { text, ...place } of documentsIn(file, content)) {
      report.documents++;
      const passages = (await explain(text, sanitizer)).passages.filter(({ findings }) => findings.length > 0);
      if (passages.length > 0) report.flagged.push({ file, ...place, passages });
    }
  }
  if (report.documents > 0) return report;
  // "Nothing flagged" would be false comfort.
  throw new GuardedError("invalid_corpus", `${folder}: there is no UTF-8 text to test against.`);
}

function* readFiles(folder: string): Generator<{ file: string; content: string | undefined }> {
  const list = (parent: string): Dirent[] => listFolder(parent).filter(({ name }) => !PASSED_OVER.includes(name));
  for (const { path: file, entry } of walk(folder, list)) {
    // A link may lead out of the folder or round in a circle, and a pipe may never end.
    yield { file, content: entry.isFile() && sizeOf(file) <= MAX_INPUT_LENGTH ? readUtf8(file) : undefined };
  }
}

/** A file of corpus rows holds one document a line. Any other file is one document. */
function documentsIn(file: string, content: string): { text: string; row?: number }[] {
  const lines = /\.jsonl$/i.test(file) ? parseJsonLines(content) : [];
  const rows = lines.flatMap(({ line, fields }) =>
    typeof fields?.text === "string" ? [{ text: fields.text, row: line }] : [],
  );
  return rows.length > 0 && rows.length === lines.length ? rows : [{ text: content }];
}
