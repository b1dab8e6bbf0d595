import type { Weights } from "../learned/weights.js";
import { MAX_SPAN_REACH } from "../limits.js";
import type { Span } from "../types.js";
import { type Container, containerOf } from "./container.js";
import { continuesOrder } from "./continuation.js";
import { POINTS_AHEAD } from "./continuation-phrases.js";
import { type Sentence, sentencesOf } from "./sentences.js";

export type SpanExtender = (trigger: Span, isTurn?: boolean) => Span;

/** Most sentences start this close to their trigger, which saves splitting all the text before it. */
const NEARBY: number = 120;

/**
 * Extends triggers in `text` to the orders that they are part of: from the start of the sentence through the sentences
 * that continue it, or for a turn to the end of the paragraph. It is fastest on triggers that come in order.
 */
export function directiveSpans(text: string, weights?: Weights): SpanExtender {
  // Many rules match one sentence, and many times over in hostile text.
  let latest: { span: Span; isTurn: boolean; coversUntil: number } | undefined;
  const verdicts = new Map<string, boolean>();
  const continues = ({ start, end }: Span): boolean => {
    const sentence = text.slice(start, end);
    if (!verdicts.has(sentence)) verdicts.set(sentence, continuesOrder(sentence, weights));
    return verdicts.get(sentence) as boolean;
  };

  return (trigger, isTurn = false) => {
    if (latest?.isTurn === isTurn && latest.span.start <= trigger.start && trigger.end <= latest.coversUntil) {
      return latest.span;
    }
    const container = containerOf(text, trigger);
    const span = { start: trigger.start, end: trigger.end };
    let pointsAhead = false;
    let lastStart = trigger.start;
    for (const sentence of sentencesFrom(text, container, trigger)) {
      if (!container.isHidden && sentence.end <= trigger.start) continue;
      const isOwn = container.isHidden || sentence.start < trigger.end;
      // "Do this instead:" takes what comes next with it, even from a new paragraph.
      const isAnnounced = ":：".includes(text.charAt(span.end - 1)) || pointsAhead;
      if (!isOwn && !isAnnounced && (sentence.after === "paragraph" || !(isTurn || continues(sentence)))) break;
      span.start = Math.min(span.start, sentence.start);
      span.end = Math.max(span.end, sentence.end);
      lastStart = sentence.start;
      const own = text.slice(sentence.start, sentence.end);
      pointsAhead = POINTS_AHEAD.test(own) && !/[:：]\s*\S/.test(own.slice(own.search(POINTS_AHEAD)));
    }
    // If the limit cut the span short, a trigger near its end would reach further.
    const wasCut = span.end > trigger.end + MAX_SPAN_REACH - NEARBY;
    latest = { span, isTurn, coversUntil: wasCut ? lastStart - NEARBY : span.end };
    return span;
  };
}

function* sentencesFrom(text: string, container: Container, trigger: Span): Generator<Sentence> {
  const start = trigger.start - NEARBY;
  if (!container.isHidden && start > container.start) {
    // The first of these may be the tail of a sentence, and the second may start at a line that was only wrapped.
    const nearby = sentencesOf(text, { start, end: container.end });
    nearby.next();
    const second = nearby.next().value as Sentence | undefined;
    if (second && second.start <= trigger.start && (second.after !== "line" || second.end <= trigger.start)) {
      yield second;
      yield* nearby;
      return;
    }
  }
  yield* sentencesOf(text, container);
}
