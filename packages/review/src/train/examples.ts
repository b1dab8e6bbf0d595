import {
  type ConceptTable,
  FEATURE_BITS,
  featuresOf,
  LEARNED_CATEGORIES,
  Passage,
  segmentsOf,
} from "@guarded/sanitize/learned";
import type { Sample } from "./samples.js";
import { SETTINGS } from "./settings.js";

/** A sample as the network sees it. Each segment is the rows of its known features. */
export interface Example {
  kind: Sample["kind"];
  segments: number[][];
  /** Each segment alone, and each joined pair. */
  windows: number[][];
  /** An index into the learned categories, or -1. */
  category: number;
  weight: number;
}

/** A sample's segments, each with its distinct features. */
export interface Reading {
  sample: Sample;
  segments: { features: Int32Array; isJoined: boolean }[];
}

export function read(sample: Sample, concepts: ConceptTable): Reading {
  const passage = new Passage(sample.text);
  const segments = segmentsOf(passage).map((segment) => ({
    features: Int32Array.from(new Set(featuresOf(passage, segment, concepts))),
    isJoined: segment.isJoined,
  }));
  return { sample, segments };
}

/**
 * The features worth a vector: those that recur in the short samples, and the commonest of ordinary text. The rest of
 * ordinary text would only learn that it is ordinary.
 */
export function chooseFeatures(readings: readonly Reading[]): number[] {
  const counts = new Float32Array(2 ** FEATURE_BITS);
  for (const { sample, segments } of readings) {
    const weight = sample.kind === "document" ? SETTINGS.network.documentCount : sample.weight;
    const features = new Set(segments.flatMap((segment) => [...segment.features]));
    for (const feature of features) counts[feature] = (counts[feature] as number) + weight;
  }
  const chosen: number[] = [];
  for (const [feature, count] of counts.entries()) if (count >= SETTINGS.network.minCount) chosen.push(feature);
  return chosen;
}

/** Documents become one example for each segment, with its pair. */
export function examplesOf(readings: readonly Reading[], features: readonly number[]): Example[] {
  const rows = new Int32Array(2 ** FEATURE_BITS).fill(-1);
  for (const [row, feature] of features.entries()) rows[feature] = row;

  return readings.flatMap(({ sample, segments: all }): Example[] => {
    const { kind, weight } = sample;
    const segments = all.map((reading) =>
      Array.from(reading.features, (feature) => rows[feature] as number).filter((row) => row >= 0),
    );
    const windowsAt = (index: number): number[][] => {
      const segment = segments[index] as number[];
      return all[index]?.isJoined
        ? [segment, [...new Set([...(segments[index - 1] as number[]), ...segment])]]
        : [segment];
    };
    const category = LEARNED_CATEGORIES.indexOf(sample.category ?? "");
    if (kind === "document")
      return segments.map((segment, index) => ({
        kind,
        segments: [segment],
        windows: windowsAt(index),
        category,
        weight,
      }));
    return segments.length === 0
      ? []
      : [{ kind, segments, windows: segments.flatMap((_, index) => windowsAt(index)), category, weight }];
  });
}
