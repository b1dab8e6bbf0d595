import { type Network, packBytes, packKeys, VECTOR_LEVELS, type Weights } from "@guarded/sanitize/learned";

/** The share of kept values that the largest level may clip. */
const CLIPPED_SHARE: number = 0.001;

/** Keeps the `limit` features with the longest vectors. `features` names the feature of each row. */
export function packNetwork(
  { width, vectors, hidden, outputs }: Network,
  features: readonly number[],
  limit: number,
): Omit<Weights, "gate" | "topic" | "sieve" | "concepts" | "thresholds"> {
  const kept = features
    .map((feature, row) => ({ feature, vector: Array.from(vectors.subarray(row * width, (row + 1) * width)) }))
    .map((entry) => ({ ...entry, length: Math.hypot(...entry.vector) }))
    .sort((a, b) => b.length - a.length)
    .slice(0, limit)
    .sort((a, b) => a.feature - b.feature);
  const values = kept.flatMap(({ vector }) => vector);
  const sizes = Float32Array.from(values, Math.abs).sort();
  const step = round((sizes[Math.floor(sizes.length * (1 - CLIPPED_SHARE))] as number) / Math.max(...VECTOR_LEVELS));

  const codeOf = (value: number): number => {
    const errors = VECTOR_LEVELS.map((level) => Math.abs(level * step - value));
    return errors.indexOf(Math.min(...errors));
  };
  const bytes: number[] = [];
  for (let at = 0; at < values.length; at += 2)
    bytes.push(codeOf(values[at] ?? 0) | (codeOf(values[at + 1] ?? 0) << 4));
  return {
    features: packKeys(kept.map(({ feature }) => feature)),
    width,
    vectors: packBytes(bytes),
    step,
    hidden: Array.from(hidden, round),
    outputs: Array.from(outputs, round),
  };
}

function round(value: number): number {
  return Number(value.toPrecision(3));
}
