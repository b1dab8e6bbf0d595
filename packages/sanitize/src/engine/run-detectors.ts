import { isCategoryName } from "../categories.js";
import { GuardedError } from "../errors.js";
import { MAX_DECODE_DEPTH } from "../limits.js";
import { directiveSpans } from "../spans/directive.js";
import { findPayloads } from "../text/base64.js";
import { type FoldedView, foldText } from "../text/folded-view.js";
import type { Detector, DetectorInput, Finding, Span } from "../types.js";

class Input implements DetectorInput {
  #view: FoldedView | undefined;

  constructor(readonly text: string) {}

  get folded(): string {
    this.#view ??= foldText(this.text);
    return this.#view.text;
  }

  /** A getter, so that the function still works when a detector destructures its input. */
  get locate(): (start: number, end: number) => Span {
    return (start, end) => {
      this.#view ??= foldText(this.text);
      return this.#view.locate(start, end);
    };
  }
}

/** What the detectors find in `text`, and in any text that base64 in it spells. */
export function runDetectors(detectors: readonly Detector[], text: string, depth: number = 0): Finding[] {
  const findings: Finding[] = [];
  const input = new Input(text);
  for (const detector of detectors) collect(detector, input, findings);

  const payloads = depth < MAX_DECODE_DEPTH ? findPayloads(text) : [];
  if (payloads.length === 0) return findings;
  const extend = directiveSpans(text);
  for (const payload of payloads) {
    for (const finding of runDetectors(detectors, payload.text, depth + 1)) {
      // The sentence around it is what tells the reader to decode it.
      findings.push({ ...finding, ...extend(payload.locate(finding)) });
    }
  }
  return findings;
}

function collect(detector: Detector, input: DetectorInput, findings: Finding[]): void {
  const first = findings.length;
  let result: Iterable<Finding> | Promise<unknown>;
  try {
    result = detector.detect(input);
    if (!(result instanceof Promise)) for (const finding of result) findings.push(copyOf(finding));
  } catch {
    // The detector's own error may quote the text, so not even a cause is kept.
    throw new GuardedError("detector_failed", `Detector "${detector.id}" threw an error, so the text was not checked.`);
  }

  if (result instanceof Promise) {
    result.catch(() => undefined);
    throw new GuardedError("async_detector", `Detector "${detector.id}" returned a promise: call sanitizeAsync.`);
  }
  for (let index = first; index < findings.length; index++) {
    const { category, start, end } = findings[index] as Finding;
    const isInText = Number.isInteger(start) && Number.isInteger(end) && start >= 0 && end <= input.text.length;
    if (isInText && start < end && isCategoryName(category)) continue;
    throw new GuardedError(
      "invalid_finding",
      `Detector "${detector.id}" reported a finding without a plain category name and a range inside the text.`,
    );
  }
}

function copyOf({ category, start, end, rule }: Finding): Finding {
  return rule === undefined ? { category, start, end } : { category, start, end, rule };
}
