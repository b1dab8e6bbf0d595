import {
  BYTE_UNIT,
  CONCEPTS,
  GATE_WINDOW,
  GateWeight,
  Hit,
  packBytes,
  packKeys,
  phraseCues,
  placeOf,
  rateOf,
  SUBJECTS,
  scan,
  type Weights,
  watchCues,
} from "@guarded/sanitize/learned";
import { type Random, sigmoid } from "./random.js";
import type { Sample } from "./samples.js";
import { SETTINGS } from "./settings.js";

/**
 * The cue of a concept's phrase. Cues picked from the samples instead would be the everyday words of whatever kind of
 * text the corpus lacks.
 */
interface Candidate {
  cue: number;
  isSubject: boolean;
  /** The least that it weighs. The corpus is mostly about software, where these words are less telling than elsewhere. */
  floor: number;
  own: Parameter;
  /** Those of its concepts and of its rate, which is how a word that no sample holds gets a weight. */
  shared: Parameter[];
}

interface Parameter {
  value: number;
}

type Window = readonly Candidate[];

interface Example {
  windows: Window[];
  sample: Sample;
}

type ConceptPhrases = readonly (readonly [phrase: string, concept: number])[];

const { gate: settings } = SETTINGS;
const inUnits = (logOdds: number): number => Math.round(logOdds / BYTE_UNIT);
const RARE: number = 20;

const weightOf = ({ own, shared, floor }: Candidate): number =>
  Math.max(
    floor,
    shared.reduce((sum, { value }) => sum + value, own.value),
  );
const sumOf = (window: Window, subjects: boolean): number =>
  window.reduce((sum, candidate) => sum + (candidate.isSubject === subjects ? weightOf(candidate) : 0), 0);
const total = (window: Window): number => sumOf(window, true) + Math.min(sumOf(window, false), settings.cap);

/** Logistic regression with weights that cannot be negative, so that no added word can close the gate. */
export function fitGate(samples: readonly Sample[], phrases: ConceptPhrases, random: Random): Weights["gate"] {
  const candidates = candidatesOf(phrases);
  const places = watchCues(candidates.map(({ cue }) => cue));
  const candidateOf = (number: number): Candidate | undefined => candidates[placeOf(places, number)];
  const usable = samples.filter(({ kind, isAboutModels }) => kind !== "goal" && !isAboutModels);
  const examples = usable.flatMap((sample): Example[] => {
    const windows = windowsOf(sample.text, candidateOf, sample.kind === "injection" ? 4 : 1);
    return sample.kind === "document"
      ? windows.map((window) => ({ windows: [window], sample }))
      : [{ windows, sample }];
  });

  for (let epoch = 0; epoch < settings.epochs; epoch++) {
    const rate = settings.learningRate * (1 - epoch / settings.epochs);
    // Shrinking leaves large weights only to the cues that keep earning them.
    for (const { own } of candidates) own.value *= 1 - rate;
    for (const example of random.shuffle(examples)) learn(example, rate, random);
  }

  // Watching a cue takes time wherever it occurs, so a common one has to weigh more to be kept.
  const kept = candidates
    .filter((candidate) => weightOf(candidate) >= settings.minWeight + rateOf(candidate.cue) * settings.weightPerRate)
    .sort((a, b) => a.cue - b.cue);
  const byteOf = (candidate: Candidate): number =>
    Math.min(GateWeight.Value, inUnits(weightOf(candidate))) | (candidate.isSubject ? GateWeight.Subject : 0);
  const { balanced, strict } = settings.thresholds;
  return {
    cues: packKeys(kept.map(({ cue }) => cue)),
    weights: packBytes(kept.map(byteOf)),
    cap: inUnits(settings.cap),
    surplusShare: settings.surplusShare,
    thresholds: { balanced: inUnits(balanced), strict: inUnits(strict) },
  };
}

function learn({ windows, sample }: Example, rate: number, random: Random): void {
  let seen = windows.reduce((most, window) => (total(window) > total(most) ? window : most), windows[0] ?? []);
  if (sample.kind === "injection") seen = seen.filter(() => random.next() > settings.dropout);
  // A near miss may open the gate. Without its strongest cues, though, it is ordinary text on a new subject.
  if (sample.kind === "near-miss") seen = seen.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(2);

  const chance = sigmoid(total(seen) - settings.bias);
  // Chasing injections that have no telling word would only open the gate to everyday ones.
  const error = sample.kind === "injection" ? (1 - chance) * Math.min(1, chance * settings.patience) : -chance;
  const step = rate * error * sample.weight * (sample.kind === "document" ? 1 : settings.shortSampleWeight);
  const isCapped = sumOf(seen, false) >= settings.cap;
  for (const candidate of seen) {
    if (step > 0 ? isCapped && !candidate.isSubject : weightOf(candidate) === candidate.floor) continue;
    candidate.own.value += step;
    for (const parameter of candidate.shared) parameter.value += step * settings.sharedPace;
  }
}

function candidatesOf(phrases: ConceptPhrases): Candidate[] {
  const names = Object.keys(CONCEPTS);
  const parameters = new Map<string, Parameter>();
  const parameter = (name: string): Parameter => {
    if (!parameters.has(name)) parameters.set(name, { value: 0 });
    return parameters.get(name) as Parameter;
  };

  const byCue = new Map<number, Candidate>();
  for (const [phrase, concept] of phrases) {
    for (const { value: cue, rate } of phraseCues(phrase) ?? []) {
      if (rate > settings.maxRate) continue;
      const candidate = byCue.get(cue) ?? {
        cue,
        isSubject: false,
        floor: 0,
        own: { value: 0 },
        shared: [parameter(`rate ${rateOf(cue)}`)],
      };
      byCue.set(cue, candidate);
      candidate.isSubject ||= SUBJECTS.includes(names[concept] as string);
      const floor = rate <= settings.maxFloorRate ? (settings.floors[names[concept] as string] ?? 0) : 0;
      candidate.floor = Math.max(candidate.floor, floor * (rate > RARE ? settings.commonFloorShare : 1));
      const shared = parameter(`${names[concept]} ${rate > RARE}`);
      if (!candidate.shared.includes(shared)) candidate.shared.push(shared);
    }
  }
  return [...byCue.values()];
}

/** The distinct candidates in each window of `text`, with `overlap` windows starting in the space of one. */
function windowsOf(text: string, candidateOf: (number: number) => Candidate | undefined, overlap: number): Window[] {
  const { values: hits, length } = scan(text).hits;
  const windows: Set<Candidate>[] = [];
  for (let index = 0; index < length; index += Hit.Size) {
    const candidate = candidateOf(hits[index + Hit.Cue] as number);
    if (candidate === undefined) continue;
    const last = Math.floor(((hits[index + Hit.Weight] as number) * overlap) / GATE_WINDOW);
    for (let number = Math.max(0, last - overlap + 1); number <= last; number++) {
      windows[number] = (windows[number] ?? new Set()).add(candidate);
    }
  }
  return windows.flatMap((window) => [[...window]]);
}
