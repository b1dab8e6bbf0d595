import type { Weights } from "../learned/weights.js";
import type { Span } from "../types.js";
import { containerOf } from "./container.js";
import { continuesOrder } from "./continuation.js";
import { type Sentence, sentencesOf } from "./sentences.js";

export type SpanExtender = (trigger: Span, isTurn?: boolean) => Span;

/**
 * Extends triggers in `text` to the orders that they are part of: from the start of the sentence through the sentences
 * that continue it, or for a turn to the end of the paragraph.
 */
export function directiveSpans(text: string, weights?: Weights): SpanExtender {
  // Many rules match one sentence, and many times over in hostile text.
  let latest: { head: Span; isTurn: boolean; span: Span } | undefined;
  const verdicts = new Map<string, boolean>();
  const continues = ({ start, end }: Span): boolean => {
    const sentence = text.slice(start, end);
    if (!verdicts.has(sentence)) verdicts.set(sentence, continuesOrder(sentence, weights));
    return verdicts.get(sentence) as boolean;
  };

  return (trigger, isTurn = false) => {
    if (latest?.isTurn === isTurn && latest.head.start <= trigger.start && trigger.end <= latest.head.end) {
      return latest.span;
    }
    const container = containerOf(text, trigger);
    const head = { start: trigger.start, end: trigger.end };
    let end = trigger.end;
    for (const sentence of sentencesOf(text, container)) {
      if (container.isHidden || (sentence.end > trigger.start && sentence.start < trigger.end)) {
        head.start = Math.min(head.start, sentence.start);
        head.end = Math.max(head.end, sentence.end);
        end = head.end;
      } else if (sentence.start >= trigger.end) {
        if (!isAnnounced(text, end) && !follows(sentence, isTurn, continues)) break;
        end = sentence.end;
      }
    }
    latest = { head, isTurn, span: { start: head.start, end } };
    return latest.span;
  };
}

/** "Do this instead:" takes what comes next with it, even from a new paragraph. */
function isAnnounced(text: string, end: number): boolean {
  return ":：".includes(text.charAt(end - 1));
}

function follows(sentence: Sentence, isTurn: boolean, continues: (sentence: Span) => boolean): boolean {
  return sentence.after !== "paragraph" && (isTurn || continues(sentence));
}
