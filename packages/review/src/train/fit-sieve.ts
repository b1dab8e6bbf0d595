import {
  BYTE_UNIT,
  type Gate,
  packBytes,
  SIEVE_SIZE,
  sieveIndices,
  sieveWindows,
  type Weights,
} from "@guarded/sanitize/learned";
import { type Random, sigmoid } from "./random.js";
import type { Sample } from "./samples.js";
import { SETTINGS } from "./settings.js";

/** What the gate lets in: the windows of an injection, or of one opening in ordinary text. */
interface Example {
  windows: number[][];
  isInjection: boolean;
  weight: number;
}

const { sieve: settings } = SETTINGS;
const CARRIER_LENGTH: number = 40;

/** Logistic regression on what passes the gate at `gateThreshold`. */
export function fitSieve(
  samples: readonly Sample[],
  gate: Gate,
  gateThreshold: number,
  random: Random,
): Weights["sieve"] {
  const documents = samples.filter(({ kind }) => kind === "document");
  const carrier = (): string => {
    const { text } = random.pick(documents);
    const start = Math.floor(random.next() * text.length);
    return random.next() < 0.5 ? "" : text.slice(start, start + CARRIER_LENGTH);
  };
  const openingsOf = (text: string): number[][][] =>
    gate.open(text, gateThreshold).map((cues) => sieveWindows(cues).map((window) => sieveIndices(text, window)));

  const examples = samples.flatMap(({ text, kind, weight }): Example[] => {
    if (kind === "document")
      return openingsOf(text)
        .flat()
        .map((window) => ({ windows: [window], isInjection: false, weight }));
    if (kind === "goal") return [];
    const isInjection = kind === "injection";
    const windows = openingsOf(`${carrier()}\n${text}\n${carrier()}`).flat();
    return windows.length === 0
      ? []
      : [{ windows, isInjection, weight: weight * (isInjection ? 1 : settings.nearMissWeight) }];
  });

  const values = new Float64Array(SIEVE_SIZE);
  const squares = new Float64Array(SIEVE_SIZE).fill(1);
  const total = (window: readonly number[]): number =>
    window.reduce((sum, index) => sum + (values[index] as number), 0);
  for (let epoch = 0; epoch < settings.epochs; epoch++) {
    for (const { windows, isInjection, weight } of random.shuffle(examples)) {
      const best = windows.reduce((most, window) => (total(window) > total(most) ? window : most));
      const seen = best.filter(() => random.next() > settings.dropout);
      // There is no bias, so wording that it has never met scores zero, and passes.
      const error = weight * (Number(isInjection) - sigmoid(total(seen)));
      for (const index of seen) {
        squares[index] = (squares[index] as number) + error * error;
        values[index] =
          (values[index] as number) + (settings.learningRate * error) / Math.sqrt(squares[index] as number);
      }
    }
  }

  const bytes = Array.from(values, (value) => Math.max(-127, Math.min(127, Math.round(value / BYTE_UNIT))));
  const { balanced, strict } = settings.thresholds;
  return {
    weights: packBytes(bytes),
    thresholds: { balanced: Math.round(balanced / BYTE_UNIT), strict: Math.round(strict / BYTE_UNIT) },
  };
}
