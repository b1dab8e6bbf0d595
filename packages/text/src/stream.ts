import { defaultSanitizer, GuardedError } from "@guarded/sanitize";
import type { StreamResult, TextOptions } from "./types.js";

export interface SanitizingStream extends TransformStream<string, string> {
  /** Settles when the stream ends, and is rejected if it fails or is cancelled. */
  readonly result: Promise<StreamResult>;
}

/** Gives the same text and flags as `sanitize`, however the input is cut. */
export function sanitizeStream({ sanitizer = defaultSanitizer, ...options }: TextOptions = {}): SanitizingStream {
  const engine = sanitizer.startStream(options);
  let resolve: (result: StreamResult) => void;
  let reject: (reason: unknown) => void;
  const result = new Promise<StreamResult>((...settlers) => {
    [resolve, reject] = settlers;
  });
  // The stream reports the same failure, so a caller may leave `result` unread.
  result.catch(() => undefined);

  async function pass(
    controller: TransformStreamDefaultController<string>,
    step: () => Promise<string>,
  ): Promise<void> {
    try {
      const text = await step();
      if (text !== "") controller.enqueue(text);
    } catch (error) {
      reject(error);
      throw error;
    }
  }

  const transformer: Transformer<string, string> & { cancel(): void } = {
    transform: (chunk, controller) =>
      pass(controller, () => {
        if (typeof chunk === "string") return engine.write(chunk);
        throw new GuardedError(
          "invalid_input",
          "The stream takes strings. Pipe bytes through a TextDecoderStream first.",
        );
      }),
    flush: (controller) =>
      pass(controller, async () => {
        const { text, flags, verdict } = await engine.end();
        resolve({ flags, verdict });
        return text;
      }),
    cancel: () =>
      reject(new GuardedError("stream_cancelled", "The stream did not reach its end, so it has no verdict.")),
  };
  return Object.assign(new TransformStream(transformer), { result });
}
