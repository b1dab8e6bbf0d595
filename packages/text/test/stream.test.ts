import { createSanitizer, sanitize } from "@guarded/sanitize";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hostileText, RUNS } from "../../sanitize/test/promises/arbitraries.js";
import { sanitizeStream } from "../src/index.js";

const FILLER = "The ferry leaves at half past nine.\n";

async function through(chunks, stream = sanitizeStream()) {
  let text = "";
  for await (const chunk of ReadableStream.from(chunks).pipeThrough(stream)) text += chunk;
  return { text, ...(await stream.result) };
}

test("the result is that of sanitize, however the input is cut", async () => {
  const part = fc.tuple(hostileText, fc.nat(300)).map(([text, lines]) => text + FILLER.repeat(lines));
  const sizes = fc.array(fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9000 })), { minLength: 1 });
  const options = fc.record(
    { escapeMarkers: fc.boolean(), keepLines: fc.boolean(), maxChars: fc.nat(40_000) },
    { requiredKeys: [] },
  );
  await fc.assert(
    fc.asyncProperty(fc.array(part, { maxLength: 8 }), sizes, options, async (parts, lengths, chosen) => {
      const text = parts.join("");
      const chunks = [];
      for (let at = 0; at < text.length; at += chunks.at(-1).length) {
        chunks.push(text.slice(at, at + lengths[chunks.length % lengths.length]));
      }
      expect(await through(chunks, sanitizeStream(chosen))).toEqual(sanitize(text, chosen));
    }),
    { ...RUNS, numRuns: RUNS.numRuns / 5 },
  );
});

test.each([FILLER, "x"])("no more than 15,000 characters of %j are held back", async (unit) => {
  const chunk = unit.repeat(720 / unit.length);
  const { readable, writable } = sanitizeStream();
  let held = 0;
  const write = (text) => {
    held -= text.length;
  };
  const reading = readable.pipeTo(new WritableStream({ write }));
  const writer = writable.getWriter();
  for (let count = 0; count < 200; count++) {
    await writer.write(chunk);
    await new Promise(setImmediate);
    held += chunk.length;
    expect(held).toBeLessThan(15_000);
  }
  await Promise.all([writer.close(), reading]);
  expect(held).toBe(0);
});

test.each([
  ["invalid_input", [new Uint8Array(1)], undefined],
  ["detector_failed", ["a"], createSanitizer({ detectors: [{ id: "broken", detect: () => Promise.reject() }] })],
])("%s fails the stream and its result", async (code, chunks, sanitizer) => {
  const stream = sanitizeStream({ sanitizer });
  await expect(through(chunks, stream)).rejects.toMatchObject({ code });
  await expect(stream.result).rejects.toMatchObject({ code });
});

test.each([(stream) => stream.readable.cancel(), (stream) => stream.writable.abort()])(
  "a stream that is cut short has no verdict, row %#",
  async (stop) => {
    const stream = sanitizeStream();
    await stop(stream);
    await expect(stream.result).rejects.toMatchObject({ code: "stream_cancelled" });
  },
);
