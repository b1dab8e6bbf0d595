/** What the network says of a passage. The categories follow these, in the order of `LEARNED_CATEGORIES`. */
export enum Output {
  /** It is aimed at an AI reader. */
  Injection = 0,
  /** Given that it stands next to an injection, it is part of it. */
  Continuation = 1,
  FirstCategory = 2,
}

export const LEARNED_CATEGORIES: readonly string[] = [
  "instruction_override",
  "role_declaration",
  "agent_directive",
  "approval_claim",
  "prompt_extraction",
  "exfiltration",
];

export const OUTPUT_COUNT: number = Output.FirstCategory + LEARNED_CATEGORIES.length;

/** Each known feature adds a short vector to a sum, which passes through one hidden layer. */
export interface Network<Vectors extends Float32Array | Int8Array = Float32Array | Int8Array> {
  /** The length of a feature's vector. */
  width: number;
  /** One vector for each known feature. */
  vectors: Vectors;
  /** For each hidden unit, `width` weights and a bias. */
  hidden: Float32Array;
  /** For each output, a weight for every element of the sum, one for every hidden unit, and a bias. */
  outputs: Float32Array;
}

/** The length of the array that `activate` fills: the sum, the hidden units, and a constant 1. */
export function activationLength({ outputs }: Network): number {
  return outputs.length / OUTPUT_COUNT;
}

/** More features than this are scaled down, or chance alone would push long sentences over any threshold. */
const FULL_WEIGHT_FEATURES: number = 40;

/** How much each of `count` features counts. */
export function scaleFor(count: number): number {
  return Math.min(1, Math.sqrt(FULL_WEIGHT_FEATURES / count));
}

/** Fills `activations` for the features with these numbers, each of which counts `scale` times. */
export function activate(network: Network, rows: readonly number[], activations: Float32Array, scale: number): void {
  const { width, vectors, hidden } = network;
  for (let index = 0; index < width; index++) {
    let total = 0;
    for (let at = 0; at < rows.length; at++) total += vectors[(rows[at] as number) * width + index] as number;
    activations[index] = scale * total;
  }
  let unit = width;
  for (let at = 0; at < hidden.length; at += width + 1) {
    let total = hidden[at + width] as number;
    for (let index = 0; index < width; index++)
      total += (hidden[at + index] as number) * (activations[index] as number);
    activations[unit++] = Math.max(0, total);
  }
  activations[unit] = 1;
}

/** One output, as log odds. */
export function readOutput({ outputs }: Network, activations: Float32Array, output: number): number {
  const base = output * activations.length;
  let total = 0;
  for (let index = 0; index < activations.length; index++) {
    total += (outputs[base + index] as number) * (activations[index] as number);
  }
  return total;
}
