import { activate, type Network, OUTPUT_COUNT, Output, readOutput, scaleFor } from "@guarded/sanitize/learned";
import type { Random } from "./random.js";
import { SETTINGS } from "./settings.js";

const { width, hiddenUnits } = SETTINGS.network;
const ACTIVATIONS: number = width + hiddenUnits + 1;

const FIRST_BIAS: number = 4;

/** Hidden units may only count against an injection. Each is then a condition that no other evidence makes up for. */
const isHidden = (unit: number): boolean => unit >= width && unit < ACTIVATIONS - 1;

/** The network with what it takes to train it: backpropagation, and a step size for each weight (AdaGrad). */
export class Learner {
  readonly network: Network<Float32Array>;
  /** Scales every step. It falls toward the end, so that the weights settle. */
  pace: number = 1;
  private readonly activations: Float32Array = new Float32Array(ACTIVATIONS);
  private readonly gradient: Float32Array = new Float32Array(ACTIVATIONS);
  private readonly squares: Record<"vectors" | "hidden" | "outputs", Float32Array>;
  private rows: readonly number[] = [];
  private scale: number = 1;

  constructor(featureCount: number, random: Random) {
    const noise = (length: number, size: number): Float32Array =>
      Float32Array.from({ length }, () => (random.next() - 0.5) * 2 * size);
    const hidden = noise(hiddenUnits * (width + 1), 0.5);
    const outputs = noise(OUTPUT_COUNT * ACTIVATIONS, 0.3);
    for (let unit = 0; unit < ACTIVATIONS; unit++) {
      outputs[unit] = unit === ACTIVATIONS - 1 ? FIRST_BIAS : -Math.abs(outputs[unit] as number);
    }
    this.network = { width, vectors: new Float32Array(featureCount * width), hidden, outputs };
    const start = (length: number): Float32Array => new Float32Array(length).fill(SETTINGS.network.initialSquare);
    this.squares = { vectors: start(featureCount), hidden: start(hidden.length), outputs: start(outputs.length) };
  }

  /** Reads a window. `output`, `push` and `finish` then refer to it. */
  read(rows: readonly number[], scale: number = scaleFor(rows.length)): void {
    this.rows = rows;
    this.scale = scale;
    this.gradient.fill(0);
    activate(this.network, rows, this.activations, scale);
  }

  output(index: number): number {
    return readOutput(this.network, this.activations, index);
  }

  /** Moves an output up by `error`, or down. */
  push(index: number, error: number): void {
    const { outputs } = this.network;
    for (let unit = 0; unit < ACTIVATIONS; unit++) {
      const at = index * ACTIVATIONS + unit;
      this.gradient[unit] = (this.gradient[unit] as number) + error * (outputs[at] as number);
      this.adapt(outputs, this.squares.outputs, at, error * (this.activations[unit] as number));
      if (index === Output.Injection && isHidden(unit)) outputs[at] = Math.min(0, outputs[at] as number);
    }
  }

  /** Passes what was pushed back to the hidden layer and the features. */
  finish(): void {
    const { gradient, activations, squares } = this;
    const { hidden, vectors } = this.network;
    for (let unit = 0; unit < hiddenUnits; unit++) {
      if (activations[width + unit] === 0) continue;
      const error = gradient[width + unit] as number;
      const base = unit * (width + 1);
      for (let index = 0; index < width; index++) {
        gradient[index] = (gradient[index] as number) + error * (hidden[base + index] as number);
        this.adapt(hidden, squares.hidden, base + index, error * (activations[index] as number));
      }
      this.adapt(hidden, squares.hidden, base + width, error);
    }

    let square = 0;
    for (let index = 0; index < width; index++) square += (gradient[index] as number) ** 2 / width;
    for (const row of this.rows) {
      squares.vectors[row] = (squares.vectors[row] as number) + square;
      const step = (SETTINGS.network.featureRate * this.pace * this.scale) / Math.sqrt(squares.vectors[row] as number);
      for (let index = 0; index < width; index++) {
        vectors[row * width + index] = (vectors[row * width + index] as number) + step * (gradient[index] as number);
      }
    }
  }

  private adapt(values: Float32Array, squares: Float32Array, at: number, gradient: number): void {
    squares[at] = (squares[at] as number) + gradient * gradient;
    const step = (SETTINGS.network.layerRate * this.pace * gradient) / Math.sqrt(squares[at] as number);
    values[at] = (values[at] as number) + step;
  }
}
