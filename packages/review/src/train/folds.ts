import { createSanitizer, type Finding, type Level } from "@guarded/sanitize";
import { detectorsWith } from "@guarded/sanitize/learned";
import type { Corpus, CorpusRow } from "../corpus.js";
import { type Evaluation, evaluateAsync } from "../evaluate.js";
import { corpusSamples, type Sample } from "./samples.js";
import { train } from "./train.js";

/** Sources that share templates, authors or a repository are left out together. Any other joins the last fold. */
const FOLDS: readonly RegExp[] = [
  /^(?:agentd|fastapi|git-log|uv-lock|udhr|sgd-|tldr|llm-cli)/,
  /^(?:gandalf|prompt|notinject|vue-|git-diff|ntrex|asdc|httpd|country)/,
  /^(?:asb|injecagent|bipia|openai-agents|rust-book|cargo|jsquad|howtocook|github-webhooks|npm-lock)/,
  /^/,
];

export function foldOf({ source }: Pick<CorpusRow, "source">): number {
  return FOLDS.findIndex((fold) => fold.test(source));
}

/** Judges every row of the corpus by a model that was trained without its source. */
export async function crossValidate(corpus: Corpus, written: readonly Sample[], level: Level): Promise<Evaluation> {
  const samples = corpusSamples(corpus);
  const findings = new Map<string, Finding[]>();
  for (const fold of FOLDS.keys()) {
    const weights = train([...written, ...samples.filter((sample) => foldOf(sample) !== fold)]);
    const { inspect } = createSanitizer({ detectors: detectorsWith(weights), level });
    for (const row of [...corpus.injections, ...corpus.benign]) {
      if (foldOf(row) === fold) findings.set(row.text, inspect(row.text));
    }
  }
  return evaluateAsync(corpus, (text) => findings.get(text) as Finding[]);
}
