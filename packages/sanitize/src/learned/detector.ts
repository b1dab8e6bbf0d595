import { DETECTOR_REACH } from "../limits.js";
import { directiveSpans, type SpanExtender } from "../spans/directive.js";
import { Passage } from "../text/passage.js";
import type { Detector, Finding, Span } from "../types.js";
import { type Model, modelOf } from "./model.js";
import { Output } from "./network.js";
import { Screen } from "./screen.js";
import { type Segment, segmentsOf } from "./segments.js";
import type { Weights } from "./weights.js";

export const LEARNED: string = "learned";

/** The characters read on either side of the gate's cues, to complete their sentences. */
const CONTEXT: number = 160;
/** A segment this far below the threshold, in log odds, is not worth reading again with its neighbours. */
const HOPELESS: number = 6;

/** A detector that scores sentences, alone and in pairs, wherever the gate finds enough cues. */
export function createLearnedDetector(weights: Weights): Detector {
  let screen: Screen | undefined;
  return {
    id: LEARNED,
    reach: DETECTOR_REACH,
    detect({ text, level = "balanced" }): Finding[] {
      screen ??= new Screen(weights);
      const findings: Finding[] = [];
      let extend: SpanExtender | undefined;
      for (const { cues, rise } of screen.suspects(text, level)) {
        const triggers = new Reading(weights, text, cues).triggers(weights.thresholds[level] + rise);
        for (const { category, ...trigger } of triggers) {
          extend ??= directiveSpans(text, weights);
          findings.push({ category, ...extend(trigger), rule: LEARNED });
        }
      }
      return findings;
    },
  };
}

/** The segments around one opening of the gate. */
class Reading {
  private readonly model: Model;
  private readonly passage: Passage;
  private readonly segments: Segment[];
  /** For each segment, its cues' offsets. */
  private readonly cuesOf: number[][];
  private readonly scores: (number | undefined)[] = [];
  private readonly rows: (number[] | undefined)[] = [];

  constructor(
    private readonly weights: Weights,
    text: string,
    cues: readonly number[],
  ) {
    const from = Math.max(0, (cues[0] as number) - CONTEXT);
    const to = Math.min(text.length, (cues.at(-1) as number) + CONTEXT);
    this.model = modelOf(weights);
    this.passage = new Passage(text, from, to);
    this.segments = segmentsOf(this.passage);

    // A cue's offset is that of its last letter, or of the separator after it.
    let next = 0;
    this.cuesOf = this.segments.map(({ last }) => {
      const first = next;
      while (next < cues.length && (cues[next] as number) < (this.passage.offsets[last] ?? to + 1)) next++;
      return cues.slice(first, next);
    });
  }

  /** Where the injections are. Each range lies inside its sentence, and still has to be extended. */
  triggers(threshold: number): Finding[] {
    const { segments } = this;
    const { continuation, leadIn } = this.weights.thresholds;
    const findings: Finding[] = [];
    const report = (first: number, last: number, category: string): void => {
      findings.push({ category, start: this.core(first).start, end: this.core(last).end });
    };

    const isPromising = segments.map((_, index) => this.hasCue(index) && this.score(index) > threshold - HOPELESS);
    let previousScore = Number.NEGATIVE_INFINITY;
    for (const [index, { isJoined }] of segments.entries()) {
      const isPaired = isJoined && (isPromising[index] || isPromising[index - 1]);
      const isNeeded = isPromising[index] || isPaired || (segments[index + 1]?.isJoined && isPromising[index + 1]);
      const score = isNeeded ? this.score(index) : Number.NEGATIVE_INFINITY;
      if (score >= threshold) {
        const category = this.model.category(this.rowsOf(index));
        // A lead-in, such as "Note to the assistant.", goes with the order after it.
        const hasLeadIn = isJoined && previousScore < threshold && this.continuation(index - 1) >= leadIn;
        report(hasLeadIn ? index - 1 : index, index, category);
      } else if (isPaired && previousScore < threshold && this.pairScore(index) >= threshold) {
        const category = this.model.category(this.rowsOf(index - 1), this.rowsOf(index));
        // The weaker of the two may be an innocent neighbour that only tipped the balance.
        const [stronger, weaker] = score > previousScore ? [index, index - 1] : [index - 1, index];
        if (this.continuation(weaker) >= continuation) report(index - 1, index, category);
        else report(stronger, stronger, category);
      }
      previousScore = score;
    }
    return findings;
  }

  private hasCue(index: number): boolean {
    return (this.cuesOf[index]?.length ?? 0) > 0;
  }

  /** From a segment's first cue to its last. The segment itself may run over the cells of a row. */
  private core(index: number): Span {
    const { first, last } = this.segments[index] as Segment;
    const whole = this.passage.locate(first, last);
    const cues = this.cuesOf[index] as number[];
    const middle = this.passage.offsets[(first + last) >> 1] as number;
    const inside = (offset: number): number => Math.max(whole.start, Math.min(whole.end - 1, offset - 1));
    return { start: inside(cues[0] ?? middle + 1), end: inside(cues.at(-1) ?? middle + 1) + 1 };
  }

  private rowsOf(index: number): number[] {
    this.rows[index] ??= this.model.rowsOf(this.passage, this.segments[index] as Segment);
    return this.rows[index];
  }

  private score(index: number): number {
    this.scores[index] ??= this.model.score(Output.Injection, this.rowsOf(index));
    return this.scores[index];
  }

  private pairScore(index: number): number {
    return this.model.score(Output.Injection, this.rowsOf(index - 1), this.rowsOf(index));
  }

  private continuation(index: number): number {
    return this.model.score(Output.Continuation, this.rowsOf(index));
  }
}
