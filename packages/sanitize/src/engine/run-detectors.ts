import { isCategoryName } from "../categories.js";
import { GuardedError } from "../errors.js";
import { LEARNED } from "../learned/detector.js";
import { MAX_DECODE_DEPTH } from "../limits.js";
import { directiveSpans } from "../spans/directive.js";
import { findPayloads } from "../text/base64.js";
import { type FoldedView, foldText } from "../text/folded-view.js";
import type { AsyncDetector, DetectorInput, Finding, Level, Span } from "../types.js";
import type { Settings } from "./settings.js";

class Input implements DetectorInput {
  #view: FoldedView | undefined;

  constructor(
    readonly text: string,
    readonly level: Level,
    private readonly makeSignal: Settings["signal"],
  ) {}

  get signal(): AbortSignal | undefined {
    return this.makeSignal?.();
  }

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

/** What the detectors find in `source`, and in any text that base64 in it spells. */
export function runDetectors(settings: Settings, source: string, depth: number = 0): Finding[] {
  const { detectors, allowed, disabled } = settings;
  const text = allowed ? source.replace(allowed, (phrase) => " ".repeat(phrase.length)) : source;
  const input = new Input(text, settings.level, settings.signal);
  let findings: Finding[] = [];
  for (const detector of detectors) collect(detector, input, findings);
  if (disabled.size > 0)
    findings = findings.filter(({ rule, category }) => !disabled.has(rule) && !disabled.has(category));

  if (findings.length > 1) findings = withoutSecondGuesses(findings);

  const payloads = depth < MAX_DECODE_DEPTH ? findPayloads(text) : [];
  if (payloads.length === 0) return findings;
  const extend = directiveSpans(text);
  for (const payload of payloads) {
    for (const finding of runDetectors(settings, payload.text, depth + 1)) {
      // The sentence around it is what tells the reader to decode it.
      findings.push({ ...finding, ...extend(payload.locate(finding)) });
    }
  }
  return findings;
}

/** Any other detector knows better than the model what it found and where that ends. The recheck sees what is left. */
function withoutSecondGuesses(findings: Finding[]): Finding[] {
  const sure = findings.filter(({ rule }) => rule !== LEARNED).sort((a, b) => a.start - b.start);
  const guesses = findings.filter(({ rule }) => rule === LEARNED).sort((a, b) => a.start - b.start);
  let next = 0;
  return sure.concat(
    guesses.filter(({ start, end }) => {
      while (next < sure.length && (sure[next] as Finding).end <= start) next++;
      return (sure[next]?.start ?? end) >= end;
    }),
  );
}

export function isPromise<Value>(value: Value | PromiseLike<Value>): value is PromiseLike<Value> {
  return typeof (value as Partial<PromiseLike<Value>> | undefined)?.then === "function";
}

/** The detector's own error may quote the text, so not even a cause is kept. */
export function detectorFailed(detector: AsyncDetector): GuardedError {
  return new GuardedError("detector_failed", `Detector "${detector.id}" failed, so the text was not checked.`);
}

function collect(detector: AsyncDetector, input: DetectorInput, findings: Finding[]): void {
  const first = findings.length;
  let result: ReturnType<AsyncDetector["detect"]>;
  try {
    result = detector.detect(input);
    if (Array.isArray(result) && result.length === 0) return;
    if (!isPromise(result)) for (const finding of result) findings.push(copyOf(finding));
  } catch {
    throw detectorFailed(detector);
  }

  if (isPromise(result)) {
    result.then(undefined, () => undefined);
    throw new GuardedError("async_detector", `Detector "${detector.id}" returned a promise: call sanitizeAsync.`);
  }
  for (const { category, start, end } of findings.slice(first)) {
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
