import { malformed } from "./failures.js";
import { Field } from "./field.js";

/** What both of the CLI's formats hold, once they have shown that the tool succeeded. */
export interface CliAnswer {
  /** The model's final text. */
  answer: string;
  /** The argument of each successful call. `-o json` omits them. */
  calledWith?: string[];
}

/** A JSON string holds no raw line break, so backticks inside a snippet never start a line. */
const FENCE_LINE = /(?:^|\n)[ \t]*```[\w-]*/;

/** Models wrap JSON in prose and code fences even when told not to. `key` tells the answer from other JSON. */
export function findJson(text: string, key: string): Field {
  const passages = text.split(FENCE_LINE);
  const answers = passages.filter((passage) => passage.trimStart().startsWith("{") && passage.includes(`"${key}"`));
  // Choosing one would let text quoted from a page stand in for the real answer.
  if (answers.length > 1) throw malformed("the answer holds more than one set of results");
  const passage = answers[0] ?? text;
  const answer = Field.parse(passage.slice(passage.indexOf("{"), passage.lastIndexOf("}") + 1), "answer");
  if (!answer) throw malformed("the answer is not one complete JSON object");
  return answer;
}
