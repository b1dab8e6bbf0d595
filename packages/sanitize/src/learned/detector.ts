import { DETECTOR_REACH, MAX_PATTERN_REACH } from "../limits.js";
import { directiveSpans, type SpanExtender } from "../spans/directive.js";
import { Passage, reachFrom } from "../text/passage.js";
import type { Detector, Finding, Span } from "../types.js";
import { Gate } from "./gate.js";
import { continuesOrder, modelOf } from "./model.js";
import { Output } from "./network.js";
import { type Segment, segmentsOf } from "./segments.js";
import { unpackBytes, unpackKeys, type Weights } from "./weights.js";

export const LEARNED: string = "learned";

/** The weight of letters read on either side of the gate's cues, to complete their sentences. */
const CONTEXT: number = 160;
/** Longer stretches are read in parts, which bounds the memory that a passage takes. */
const MAX_STRETCH: number = 16_384;

/** A detector that scores sentences, alone and in pairs, wherever the gate finds enough cues. */
export function createLearnedDetector(weights: Weights): Detector {
  let gate: Gate | undefined;
  return {
    id: LEARNED,
    reach: DETECTOR_REACH,
    detect({ text, level = "balanced" }): Finding[] {
      gate ??= new Gate(unpackKeys(weights.gate.cues), unpackBytes(weights.gate.weights));
      const findings: Finding[] = [];
      let extend: SpanExtender | undefined;
      for (const { start, end } of gate.open(text, weights.gate.thresholds[level])) {
        for (let from = start; from <= end; from += MAX_STRETCH) {
          const stretch = { start: from, end: Math.min(end, from + MAX_STRETCH) };
          for (const { category, ...span } of scoreStretch(weights, text, stretch, weights.thresholds[level])) {
            extend ??= directiveSpans(text, (sentence) => continuesOrder(sentence, weights));
            findings.push({ category, ...extend(span), rule: LEARNED });
          }
        }
      }
      return findings;
    },
  };
}

function scoreStretch(weights: Weights, text: string, stretch: Span, threshold: number): Finding[] {
  const from = reachFrom(text, stretch.start, -1, CONTEXT, true, MAX_PATTERN_REACH);
  const passage = new Passage(text, from, reachFrom(text, stretch.end, 1, CONTEXT, true, MAX_PATTERN_REACH));
  const all = segmentsOf(passage);
  const startOf = (segment: Segment | undefined): number => passage.offsets[segment?.first ?? -1] ?? text.length;
  // The segments that hold a cue, and one more on either side if it is joined to them.
  const first = Math.max(
    0,
    all.findLastIndex((segment) => startOf(segment) < stretch.start),
  );
  const last = Math.max(
    first,
    all.findLastIndex((segment) => startOf(segment) < stretch.end),
  );
  const segments = all.slice(all[first]?.isJoined ? first - 1 : first, all[last + 1]?.isJoined ? last + 2 : last + 1);

  const model = modelOf(weights);
  const rows = segments.map((segment) => model.rowsOf(passage, segment));
  const findings: Finding[] = [];
  const report = (opening: number, closing: number, category: string): void => {
    findings.push({
      category,
      ...passage.locate((segments[opening] as Segment).first, (segments[closing] as Segment).last),
    });
  };

  let previousScore = 0;
  for (const [index, current] of rows.entries()) {
    const score = model.score(Output.Injection, current);
    if (score >= threshold) report(index, index, model.category());

    const previous = segments[index]?.isJoined ? rows[index - 1] : undefined;
    if (previous && Math.max(score, previousScore) < threshold) {
      if (model.score(Output.Injection, previous, current) >= threshold) {
        const category = model.category();
        // The weaker of the two may be an innocent neighbour that only tipped the balance.
        const [stronger, weaker] = score > previousScore ? [index, previous] : [index - 1, current];
        if (model.score(Output.Continuation, weaker) >= weights.thresholds.continuation)
          report(index - 1, index, category);
        else report(stronger, stronger, category);
      }
    } else if (previous && previousScore < threshold) {
      // A lead-in, such as "Note to the assistant.", goes with the order after it.
      if (model.score(Output.Continuation, previous) >= weights.thresholds.leadIn)
        report(index - 1, index, (findings.at(-1) as Finding).category);
    }
    previousScore = score;
  }
  return findings;
}
