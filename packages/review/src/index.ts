export { formatShare } from "./averages.js";
export { listRules, namesOfRule, packsIn, type RuleEntry } from "./catalog.js";
export { type Corpus, type CorpusRow, type InjectionRow, readCorpus } from "./corpus.js";
export type { Decoded } from "./decode.js";
export {
  type Evaluation,
  evaluate,
  evaluateAsync,
  groupApart,
  type Judgement,
  type Rate,
  type Rates,
  type RemovalRate,
} from "./evaluate.js";
export { type ExplainedPassage, type Explanation, explain } from "./explain.js";
export { type FlaggedDocument, type FolderReport, testAgainst } from "./test-against.js";
export { type RuleFailure, type RuleResult, testRules } from "./test-rules.js";
export { makeVisible } from "./visible.js";
