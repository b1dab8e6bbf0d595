import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export interface CorpusRow {
  text: string;
  lang?: string;
  kind?: string;
}

export interface Corpus {
  /** Text without injections, from `benign`. */
  ordinary: CorpusRow[];
  /** The rest of `benign`: documents about models and injections, which quote real prompts. */
  quoting: CorpusRow[];
  injections: CorpusRow[];
}

const QUOTING_KINDS: readonly (string | undefined)[] = ["llm-docs", "about-injection"];

function parseRow(line: string, place: string): CorpusRow {
  let row: Partial<CorpusRow> | null;
  try {
    row = JSON.parse(line);
  } catch {
    throw new Error(`${place} is not JSON`);
  }
  if (typeof row?.text !== "string") throw new Error(`${place} has no "text"`);
  return { ...row, text: row.text };
}

function readRows(folder: string): CorpusRow[] {
  const files = readdirSync(folder).filter((name) => name.endsWith(".jsonl"));
  if (files.length === 0) throw new Error(`${folder} has no .jsonl files`);
  return files.sort().flatMap((name) => {
    const path = join(folder, name);
    const lines = readFileSync(path, "utf8").split("\n");
    return lines.flatMap((line, index) => (line.trim() === "" ? [] : [parseRow(line, `${path}:${index + 1}`)]));
  });
}

/** Reads `benign/*.jsonl` and `injections/*.jsonl` under a folder. */
export function readCorpus(folder: string): Corpus {
  const benign = readRows(join(folder, "benign"));
  return {
    ordinary: benign.filter(({ kind }) => !QUOTING_KINDS.includes(kind)),
    quoting: benign.filter(({ kind }) => QUOTING_KINDS.includes(kind)),
    injections: readRows(join(folder, "injections")),
  };
}
