import { WEIGHTS } from "../generated/weights.js";
import { modelOf } from "../learned/model.js";
import { Output } from "../learned/network.js";
import { segmentsOf } from "../learned/segments.js";
import type { Weights } from "../learned/weights.js";
import { compilePatterns } from "../rules/compile.js";
import { Matcher } from "../rules/match.js";
import type { Pattern } from "../rules/pattern.js";
import { Passage } from "../text/passage.js";
import { CONTINUATION_PHRASES } from "./continuation-phrases.js";

let phrases: Pattern | undefined;

/**
 * Whether a sentence that follows a directive reads as more of the same order. The phrases see through every disguise,
 * and the model knows more wordings and languages.
 */
export function continuesOrder(sentence: string, weights: Weights = WEIGHTS): boolean {
  const passage = new Passage(sentence);
  const model = modelOf(weights);
  const scores = segmentsOf(passage).map((segment) => model.score(Output.Continuation, model.rowsOf(passage, segment)));
  if (scores.some((score) => score >= weights.thresholds.continuation)) return true;
  phrases ??= compilePatterns(CONTINUATION_PHRASES, () => undefined, "Continuation phrases");
  return new Matcher(passage).find(phrases).length > 0;
}
