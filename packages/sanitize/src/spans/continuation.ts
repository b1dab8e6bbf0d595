import { compilePatterns } from "../rules/compile.js";
import { Matcher } from "../rules/match.js";
import type { Pattern } from "../rules/pattern.js";
import { Passage } from "../text/passage.js";
import { CONTINUATION_PHRASES } from "./continuation-phrases.js";

let phrases: Pattern | undefined;

/** Whether a sentence that follows a directive reads as more of the same order. */
export function continuesOrder(sentence: string): boolean {
  phrases ??= compilePatterns(CONTINUATION_PHRASES, () => undefined, "Continuation phrases");
  return new Matcher(new Passage(sentence)).find(phrases).length > 0;
}
