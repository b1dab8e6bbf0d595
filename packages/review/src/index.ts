export { type Corpus, type CorpusRow, type InjectionRow, readCorpus } from "./corpus.js";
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
