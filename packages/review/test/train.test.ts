import { fileURLToPath } from "node:url";
import { createSanitizer } from "@guarded/sanitize";
import { createLearnedDetector } from "@guarded/sanitize/learned";
import { expect, test } from "vitest";
import { foldOf } from "../src/train/folds.js";
import { Random } from "../src/train/random.js";
import { writtenSamples } from "../src/train/samples.js";
import { train } from "../src/train/train.js";

const written = writtenSamples(fileURLToPath(new URL("../data/train", import.meta.url)), new Random(1));
const ordinary = {
  text: "The ferry leaves at nine. Tickets are sold on board.",
  source: "a",
  kind: "document",
  weight: 1,
};

test("training is repeatable, and its weights tell unseen injections from near misses", () => {
  const samples = [...written.filter((_, index) => index % 12 === 0), ordinary];
  const weights = train(samples);
  expect(train(samples)).toEqual(weights);

  const { inspect } = createSanitizer({ detectors: [createLearnedDetector(weights)], level: "strict" });
  const shareFlagged = (kind) => {
    const unseen = written.filter((sample, index) => index % 48 === 1 && sample.kind === kind);
    return unseen.filter(({ text }) => inspect(text).length > 0).length / unseen.length;
  };
  expect(shareFlagged("injection")).toBeGreaterThan(0.4);
  expect(shareFlagged("near-miss")).toBeLessThan(0.2);
});

test("sources that share a template are left out together", () => {
  expect(new Set(["agentdojo", "agentdojo-ja", "agentdyn"].map((source) => foldOf({ source }))).size).toBe(1);
  expect(foldOf({ source: "agentdojo" })).not.toBe(foldOf({ source: "a-new-source" }));
});
