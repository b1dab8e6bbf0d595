import { KeyTable } from "../tables/key-table.js";
import { unpackBytes, unpackKeys } from "../tables/packed.js";
import type { Passage } from "../text/passage.js";
import { ConceptTable } from "./concept-table.js";
import { FEATURE_BITS, featuresOf } from "./features.js";
import {
  activate,
  activationLength,
  LEARNED_CATEGORIES,
  type Network,
  Output,
  readOutput,
  scaleFor,
} from "./network.js";
import type { Segment } from "./segments.js";
import { VECTOR_LEVELS, type Weights } from "./weights.js";

/** The model's last stage, unpacked and ready to score. */
export class Model {
  private readonly concepts: ConceptTable;
  private readonly features: KeyTable;
  private readonly network: Network;
  private readonly activations: Float32Array;
  /** When each row was last counted, so that a repeated word counts once. It is 0 until the row is unpacked. */
  private readonly seen: Int32Array;
  private reading: number = 0;
  private readonly codes: string;
  private readonly step: number;

  constructor({ concepts, features, width, vectors, step, hidden, outputs }: Weights) {
    this.concepts = new ConceptTable(unpackKeys(concepts));
    this.features = new KeyTable(unpackKeys(features), FEATURE_BITS);
    this.seen = new Int32Array(this.features.keys.length);
    this.codes = unpackBytes(vectors);
    this.step = step;
    this.network = {
      width,
      vectors: new Int8Array(this.seen.length * width),
      hidden: new Float32Array(hidden),
      outputs: new Float32Array(outputs),
    };
    this.activations = new Float32Array(activationLength(this.network));
  }

  /** The numbers of those of a segment's features that the model knows. */
  rowsOf(passage: Passage, segment: Segment): number[] {
    const rows: number[] = [];
    for (const feature of featuresOf(passage, segment, this.concepts)) {
      const row = this.features.rowFrom(feature);
      if (this.features.keyAt(row) === feature) rows.push(row);
    }
    return rows;
  }

  private unpack(row: number): void {
    const { width, vectors } = this.network;
    for (let at = row * width; at < (row + 1) * width; at++) {
      vectors[at] = VECTOR_LEVELS[(this.codes.charCodeAt(at >> 1) >> (4 * (at & 1))) & 15] as number;
    }
  }

  /** Reads one or more segments together, and returns the log odds of `output`. */
  score(output: Output, ...segments: (readonly number[])[]): number {
    const { seen } = this;
    this.reading = (this.reading % 0x3fffffff) + 1;
    const { reading } = this;
    const distinct: number[] = [];
    for (const rows of segments) {
      for (const row of rows) {
        if (seen[row] === 0) this.unpack(row);
        if (seen[row] !== reading) distinct.push(row);
        seen[row] = reading;
      }
    }
    activate(this.network, distinct, this.activations, this.step * scaleFor(distinct.length));
    return readOutput(this.network, this.activations, output);
  }

  /** The likeliest category of one or more segments read together. */
  category(...segments: (readonly number[])[]): string {
    this.score(Output.Injection, ...segments);
    const scores = LEARNED_CATEGORIES.map((_, index) =>
      readOutput(this.network, this.activations, Output.FirstCategory + index),
    );
    return LEARNED_CATEGORIES[scores.indexOf(Math.max(...scores))] as string;
  }
}

const models: WeakMap<Weights, Model> = new WeakMap();

/** Unpacked when first needed, which on ordinary text may be never. */
export function modelOf(weights: Weights): Model {
  const model = models.get(weights) ?? new Model(weights);
  models.set(weights, model);
  return model;
}
