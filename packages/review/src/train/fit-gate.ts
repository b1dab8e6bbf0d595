import {
  CueTable,
  cuesIn,
  GATE_WINDOW,
  Gate,
  Passage,
  packBytes,
  packKeys,
  phraseCues,
  rateOf,
  scan,
  type Weights,
} from "@guarded/sanitize/learned";
import { type Random, sigmoid } from "./random.js";
import type { Sample } from "./samples.js";
import { SETTINGS } from "./settings.js";

/** A cue's weight is its own plus that of its concepts, which is how a word that no sample holds gets one. */
interface Candidate {
  cue: number;
  /** Its own parameter first. */
  parameters: number[];
}

type ConceptPhrases = readonly (readonly [phrase: string, concept: number])[];

interface Example {
  /** Windows of candidates. An injection needs only one of its windows to pass. */
  windows: Candidate[][];
  isInjection: boolean;
  weight: number;
}

const { gate: settings } = SETTINGS;
/** Weights are stored as whole numbers of this. */
const UNIT: number = 0.05;

/** Logistic regression with weights that cannot be negative, so that no added word can close the gate. */
export function fitGate(samples: readonly Sample[], phrases: ConceptPhrases, random: Random): Weights["gate"] {
  const { candidates, parameterCount } = findCandidates(samples, phrases);
  const table = new CueTable(candidates.map(({ cue }) => cue));
  const candidateOf = (cue: number): Candidate | undefined => candidates[table.numberOf(cue)];
  const examples = samples.flatMap((sample): Example[] => {
    const { kind, weight } = sample;
    if (kind === "injection")
      return [
        {
          windows: windowsOf(sample.text, candidateOf, 4),
          isInjection: true,
          weight: weight * settings.injectionWeight,
        },
      ];
    const windows = kind === "document" ? windowsOf(sample.text, candidateOf, 1) : [];
    return windows.map((window) => ({ windows: [window], isInjection: false, weight }));
  });

  const values = new Float64Array(parameterCount);
  const weightOf = ({ parameters }: Candidate): number =>
    Math.max(
      0,
      parameters.reduce((sum, parameter) => sum + (values[parameter] as number), 0),
    );
  const total = (window: readonly Candidate[]): number =>
    window.reduce((sum, candidate) => sum + weightOf(candidate), 0);
  let bias = -4;
  for (let epoch = 0; epoch < settings.epochs; epoch++) {
    const rate = settings.learningRate * (1 - epoch / settings.epochs);
    // Shrinking leaves large weights only to the cues that keep earning them.
    for (const {
      parameters: [own = 0],
    } of candidates)
      values[own] = (values[own] as number) * (1 - rate * settings.decay);
    for (const { windows, isInjection, weight } of random.shuffle(examples)) {
      const best = windows.reduce((most, window) => (total(window) > total(most) ? window : most), windows[0] ?? []);
      const seen = isInjection ? best.filter(() => random.next() > settings.dropout) : best;
      const step = rate * weight * (Number(isInjection) - sigmoid(bias + total(seen)));
      bias += step / 10;
      for (const candidate of seen) {
        const isAtFloor = weightOf(candidate) === 0;
        for (const [index, parameter] of candidate.parameters.entries()) {
          if (step > 0 || !isAtFloor)
            values[parameter] = (values[parameter] as number) + (index === 0 ? step : step * settings.conceptShare);
        }
      }
    }
  }

  // Watching a cue takes time wherever it occurs, so a common one has to weigh more to be kept.
  const kept = candidates
    .filter((candidate) => weightOf(candidate) >= settings.minWeight + rateOf(candidate.cue) * settings.weightPerRate)
    .sort((a, b) => a.cue - b.cue);
  const cues = kept.map(({ cue }) => cue);
  const weights = kept.map((candidate) => Math.min(255, Math.round(weightOf(candidate) / UNIT)));
  const gate = new Gate(cues, Buffer.from(weights).toString("latin1"));
  const documents = samples.filter(({ kind }) => kind === "document").map(({ text }) => text);
  const { balanced, strict } = settings.openingsPerMillion;
  const thresholds = {
    balanced: thresholdFor(gate, documents, balanced),
    strict: thresholdFor(gate, documents, strict),
  };
  return { cues: packKeys(cues), weights: packBytes(weights), thresholds };
}

function findCandidates(
  samples: readonly Sample[],
  phrases: ConceptPhrases,
): { candidates: Candidate[]; parameterCount: number } {
  const counts = new Map<number, number>();
  for (const { text, kind, weight } of samples) {
    if (kind !== "injection") continue;
    const cues = new Set(
      cuesIn(new Passage(text), false).flatMap((cue) => (cue.isEnding || cue.isInner ? [] : [cue.value])),
    );
    for (const cue of cues) counts.set(cue, (counts.get(cue) ?? 0) + weight);
  }

  const numbers = new Map<string, number>();
  const parameter = (name: string): number => numbers.get(name) ?? (numbers.set(name, numbers.size).size as number) - 1;
  const byCue = new Map<number, Set<number>>();
  const add = (cue: number, concept?: number): void => {
    if (rateOf(cue) > settings.maxRate) return;
    const parameters = byCue.get(cue) ?? new Set([parameter(`cue ${cue}`)]);
    byCue.set(cue, parameters);
    if (concept !== undefined) parameters.add(parameter(`concept ${concept} ${rateOf(cue) > 20}`));
  };
  for (const [cue, count] of counts) if (count >= settings.minCount) add(cue);
  for (const [phrase, concept] of phrases) for (const { value } of phraseCues(phrase) ?? []) add(value, concept);
  const candidates = Array.from(byCue, ([cue, parameters]) => ({ cue, parameters: [...parameters] }));
  return { candidates, parameterCount: numbers.size };
}

/** The distinct candidates in each window of `text`, with `overlap` windows starting in the space of one. */
function windowsOf(text: string, candidateOf: (cue: number) => Candidate | undefined, overlap: number): Candidate[][] {
  const { hits } = scan(text);
  const windows: Set<Candidate>[] = [];
  for (let index = 0; index < hits.length; index += 3) {
    const candidate = candidateOf(hits[index] as number);
    if (candidate === undefined) continue;
    const last = Math.floor(((hits[index + 2] as number) * overlap) / GATE_WINDOW);
    for (let number = Math.max(0, last - overlap + 1); number <= last; number++) {
      windows[number] = (windows[number] ?? new Set()).add(candidate);
    }
  }
  return windows.flatMap((window) => [[...window]]);
}

/** The lowest threshold at which the gate opens no more often than this on ordinary text. */
function thresholdFor(gate: Gate, documents: readonly string[], openingsPerMillion: number): number {
  const allowed = (documents.reduce((sum, text) => sum + text.length, 0) * openingsPerMillion) / 1e6;
  let low = 1;
  let high = 256;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (documents.reduce((sum, text) => sum + gate.open(text, middle).length, 0) <= allowed) high = middle;
    else low = middle + 1;
  }
  return low;
}
