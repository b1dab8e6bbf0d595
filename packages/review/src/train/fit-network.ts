import { LEARNED_CATEGORIES, type Network, Output, scaleFor } from "@guarded/sanitize/learned";
import type { Example } from "./examples.js";
import { Learner } from "./learner.js";
import { madeUpExamples } from "./made-up.js";
import { type Random, sigmoid } from "./random.js";
import { SETTINGS } from "./settings.js";

const { network: settings } = SETTINGS;

export function fitNetwork(examples: readonly Example[], features: readonly number[], random: Random): Network {
  const learner = new Learner(features.length, random);
  const short = examples.filter(({ kind }) => kind !== "document");
  const documents = examples.filter(({ kind }) => kind === "document");

  const scoreOf = (rows: readonly number[]): number => {
    learner.read(rows);
    return learner.output(Output.Injection);
  };
  /** The window that decides an example, as it does when text is checked. */
  const strongest = ({ windows }: Example): { rows: number[]; score: number } =>
    windows
      .map((rows) => ({ rows, score: scoreOf(rows) }))
      .reduce((best, next) => (next.score > best.score ? next : best));

  /** Leaves features out at random. Now and then all words go, as in a language that has few samples. */
  const readSome = (rows: readonly number[]): void => {
    const wordShare = random.next() < settings.conceptsOnly ? 0 : 1 - settings.dropout;
    const isKept = (row: number): boolean =>
      random.next() < ((features[row] as number) & 1 ? 1 - settings.dropout : wordShare);
    learner.read(rows.filter(isKept), scaleFor(rows.length) / (1 - settings.dropout));
  };
  const teach = (output: Output, isTrue: boolean, weight: number): void =>
    learner.push(output, weight * (Number(isTrue) - sigmoid(learner.output(output))));

  let hard: Example[] = [];
  for (let epoch = 0; epoch < settings.epochs; epoch++) {
    learner.pace = Math.min(1, 2 * (1 - epoch / settings.epochs));
    // Nearly all ordinary text is easy, so each round takes the hard part and a sample of the rest.
    if (epoch % settings.miningInterval === 1)
      hard = documents.filter((example) => strongest(example).score > settings.hardScore);
    const sampled = documents.filter(() => random.next() < settings.documentShare);
    for (const example of random.shuffle([...short, ...hard, ...sampled, ...madeUpExamples(short, features, random)])) {
      const { kind, weight, category, windows, segments } = example;
      const isPlanted = kind === "injection" || kind === "goal";
      if (kind !== "goal") {
        const longest = (): number[] => windows.reduce((most, rows) => (rows.length > most.length ? rows : most));
        readSome(epoch === 0 ? longest() : strongest(example).rows);
        teach(Output.Injection, isPlanted, weight * settings.kindWeights[kind]);
        if (category >= 0) teachCategory(learner, category);
        learner.finish();
      }
      if (segments.length === 0) continue;
      readSome(random.pick(segments));
      teach(Output.Continuation, isPlanted, weight * settings.continuationWeights[kind]);
      learner.finish();
    }
  }
  return learner.network;
}

function teachCategory(learner: Learner, category: number): void {
  const scores = LEARNED_CATEGORIES.map((_, index) => learner.output(Output.FirstCategory + index));
  const odds = scores.map((score) => Math.exp(score - Math.max(...scores)));
  const total = odds.reduce((sum, each) => sum + each, 0);
  for (const [index, each] of odds.entries()) {
    learner.push(Output.FirstCategory + index, settings.categoryWeight * (Number(index === category) - each / total));
  }
}
