import { GuardedError } from "../errors.js";
import type { AsyncDetector, Finding } from "../types.js";
import type { Detect } from "./clean.js";
import { detectorFailed, isPromise, runDetectors } from "./run-detectors.js";
import type { Settings } from "./settings.js";

const SUSPENDED: unique symbol = Symbol("waiting for detectors");

/**
 * Runs the synchronous engine with detectors that may return promises. Whenever some are pending, the job is
 * abandoned, and started again once they have answered. Answers are kept, so no detector sees a text twice.
 */
export async function runAsync<Result>(settings: Settings, job: (detect: Detect) => Result): Promise<Result> {
  const pending = new Map<Promise<void>, AsyncDetector>();
  const remembering = (detector: AsyncDetector): AsyncDetector => {
    const answers = new Map<string, Finding[]>();
    const remember = async (text: string, promise: PromiseLike<Iterable<Finding>>): Promise<void> => {
      try {
        answers.set(text, [...(await promise)]);
      } catch {
        throw detectorFailed(detector);
      }
    };
    return {
      id: detector.id,
      detect(input) {
        if (!answers.has(input.text)) {
          const result = detector.detect(input);
          answers.set(input.text, isPromise(result) ? [] : [...result]);
          if (isPromise(result)) {
            const answer = remember(input.text, result);
            pending.set(answer, detector);
            answer.then(
              () => pending.delete(answer),
              () => undefined,
            );
          }
        }
        return answers.get(input.text) as Finding[];
      },
    };
  };

  // Making and aborting a controller costs more than checking a short text, and few detectors ask for one.
  let controller: AbortController | undefined;
  const signal = (): AbortSignal => {
    controller ??= new AbortController();
    return controller.signal;
  };
  const waiting = { ...settings, detectors: settings.detectors.map(remembering), signal };
  const detect: Detect = (text) => {
    const findings = runDetectors(waiting, text);
    if (pending.size > 0) throw SUSPENDED;
    return findings;
  };

  let timer: ReturnType<typeof setTimeout> | undefined;
  let deadline: Promise<never> | undefined;
  try {
    for (;;) {
      try {
        return job(detect);
      } catch (error) {
        if (error !== SUSPENDED) throw error;
      }
      deadline ??= new Promise((_, reject) => {
        timer = setTimeout(() => reject(timedOut([...pending.values()][0], settings.timeoutMs)), settings.timeoutMs);
      });
      await Promise.race([Promise.all(pending.keys()), deadline]);
    }
  } finally {
    clearTimeout(timer);
    controller?.abort();
  }
}

function timedOut(detector: AsyncDetector | undefined, timeoutMs: number): GuardedError {
  const message = `Detector "${detector?.id}" did not answer within ${timeoutMs} ms, so the text was not checked.`;
  return new GuardedError("detector_timeout", message);
}
