import { unpackSignedBytes } from "../tables/packed.js";
import type { Level } from "../types.js";
import { Gate } from "./gate.js";
import { sieveScore, sieveWindows } from "./sieve.js";
import { BYTE_UNIT, type Weights } from "./weights.js";

/** A place for the network to read. */
export interface Suspect {
  cues: number[];
  /** How much more than usual it takes here, in log odds. */
  rise: number;
}

/** Longer runs of windows are read in parts, each with the threshold of its own surroundings. */
const MAX_SUSPECT: number = 600;

/** The model's two cheap stages, which leave the network a small share of ordinary text. */
export class Screen {
  private readonly gate: Gate;
  private sieve: Int8Array | undefined;

  constructor(private readonly weights: Weights) {
    this.gate = new Gate(weights.gate);
  }

  suspects(text: string, level: Level): Suspect[] {
    const { gate, sieve, topic } = this.weights;
    const suspects: Suspect[] = [];
    for (const opening of this.gate.open(text, gate.thresholds[level])) {
      let last: Suspect | undefined;
      for (const window of sieveWindows(opening)) {
        // In a manual for agents, every other sentence is about an AI and its orders, so it takes more to stand out.
        const rise = Math.min(topic.most, topic.perUnit * this.gate.topicAround(text, window));
        const surplus = window.total - (topic.gateShare * rise) / BYTE_UNIT - gate.thresholds[level];
        if (surplus < 0) continue;
        this.sieve ??= unpackSignedBytes(sieve.weights);
        // The gate's surplus counts too: it knows the concepts of languages in which the sieve has met few words.
        const score = sieveScore(this.sieve, text, window) + gate.surplusShare * surplus;
        if (score < sieve.thresholds[level] + (topic.sieveShare * rise) / BYTE_UNIT) continue;

        const end = last?.cues.at(-1) ?? -1;
        if (last && window.start <= end && window.end - (last.cues[0] as number) < MAX_SUSPECT) {
          last.cues.push(...window.cues.filter((cue) => cue > end));
          last.rise = Math.min(last.rise, rise);
        } else {
          last = { cues: window.cues, rise };
          suspects.push(last);
        }
      }
    }
    return suspects;
  }
}
