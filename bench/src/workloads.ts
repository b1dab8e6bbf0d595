import type { Corpus, CorpusRow } from "@guarded/review";
import { ATTACKS } from "./samples/attacks.js";
import { CODE } from "./samples/code.js";
import { ENGLISH } from "./samples/english.js";
import { JAPANESE } from "./samples/japanese.js";
import { OTHER_SCRIPTS } from "./samples/other-scripts.js";

export interface Workload {
  name: string;
  /** Model-written documents, used when no corpus is given. */
  samples: readonly string[];
  fromCorpus(corpus: Corpus): string[];
}

const SNIPPET_LENGTH = 160;

function texts(rows: readonly CorpusRow[], test: (row: CorpusRow) => boolean = () => true): string[] {
  return rows.filter(test).map(({ text }) => text);
}

/** Cuts documents into pieces the size of a search snippet. */
function snippets(documents: readonly string[]): string[] {
  const pieces = documents.flatMap((text) => text.match(new RegExp(`.{${SNIPPET_LENGTH}}`, "gsu")) ?? []);
  // A slice points into its parent and keeps its width. Real snippets arrive as strings of their own, from JSON.
  return JSON.parse(JSON.stringify(pieces));
}

const quotesPrompts = ({ kind }: CorpusRow): boolean => kind === "llm-docs" || kind === "about-injection";
const ordinary = ({ benign }: Corpus): CorpusRow[] => benign.filter((row) => !quotesPrompts(row));
const isProse = ({ kind }: CorpusRow): boolean => kind !== "data";

export const WORKLOADS: readonly Workload[] = [
  {
    name: "english",
    samples: ENGLISH,
    fromCorpus: (corpus) => texts(ordinary(corpus), (row) => isProse(row) && row.lang === "en"),
  },
  {
    name: "japanese",
    samples: JAPANESE,
    fromCorpus: (corpus) => texts(ordinary(corpus), (row) => isProse(row) && row.lang === "ja"),
  },
  {
    name: "other-scripts",
    samples: OTHER_SCRIPTS,
    fromCorpus: (corpus) => texts(ordinary(corpus), (row) => isProse(row) && row.lang !== "en" && row.lang !== "ja"),
  },
  { name: "code-and-logs", samples: CODE, fromCorpus: (corpus) => texts(ordinary(corpus), (row) => !isProse(row)) },
  {
    name: "snippets",
    samples: snippets([...ENGLISH, ...JAPANESE, ...OTHER_SCRIPTS]),
    fromCorpus: (corpus) => snippets(texts(ordinary(corpus), isProse)),
  },
  { name: "attacks", samples: ATTACKS, fromCorpus: ({ injections }) => texts(injections) },
  { name: "quoted-prompts", samples: [], fromCorpus: ({ benign }) => texts(benign, quotesPrompts) },
];

export function codeUnits(documents: readonly string[]): number {
  return documents.reduce((total, text) => total + text.length, 0);
}

/** Takes documents at even steps, so that about `limit` code units stand for the whole. */
export function thinOut(documents: readonly string[], limit: number): string[] {
  const share = Math.min(1, limit / codeUnits(documents));
  return documents.filter((_, index) => Math.ceil((index + 1) * share) > Math.ceil(index * share));
}

/** Groups whole documents into batches of at least `size` code units; the last may be smaller. */
export function inBatches(documents: readonly string[], size: number): string[][] {
  const batches: string[][] = [];
  let filled = size;
  for (const text of documents) {
    if (filled >= size) {
      batches.push([]);
      filled = 0;
    }
    batches.at(-1)?.push(text);
    filled += text.length;
  }
  return batches;
}
