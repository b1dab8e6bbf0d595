import type { Pattern, Words } from "./pattern.js";
import { COMMON_COST, phraseCues } from "./phrase-cues.js";

/** Cues of which one has to occur for some part of a pattern to match. */
export interface CueGroup {
  cues: readonly number[];
  cost: number;
}

/** When a pattern is worth matching, and on how much text. */
export interface WakePlan {
  trigger: CueGroup;
  /** Groups that have to occur at most `within` letters before the trigger. */
  earlier: readonly { group: CueGroup; within: number }[];
  lettersBefore: number;
  lettersAfter: number;
}

const MAX_GROUPS: number = 4;

const groups: WeakMap<Pattern, CueGroup | undefined> = new WeakMap();

function groupOf(pattern: Pattern): CueGroup | undefined {
  if (!groups.has(pattern)) groups.set(pattern, buildGroup(pattern));
  return groups.get(pattern);
}

function buildGroup(pattern: Pattern): CueGroup | undefined {
  switch (pattern.kind) {
    case "words":
      return wordsGroup(pattern);
    case "sequence":
      return rarestParts(pattern.parts)[0]?.group;
    case "choice": {
      const options = pattern.options.map(groupOf);
      if (!options.every((option) => option !== undefined)) return undefined;
      const cost = options.reduce((total, option) => total + option.cost, 0);
      return { cues: [...new Set(options.flatMap((option) => option.cues))], cost };
    }
    default:
      return undefined;
  }
}

function wordsGroup({ phrases }: Words): CueGroup | undefined {
  const costs = new Map<number, number>();
  for (const phrase of phrases) {
    const cues = phraseCues(phrase);
    if (cues === undefined) return undefined;
    for (const { value, cost } of cues) costs.set(value, cost);
  }
  return { cues: [...costs.keys()], cost: [...costs.values()].reduce((total, cost) => total + cost, 0) };
}

function rarestParts(parts: readonly Pattern[]): { index: number; group: CueGroup }[] {
  return parts
    .flatMap((part, index) => {
      const group = groupOf(part);
      return group ? [{ index, group }] : [];
    })
    .sort((a, b) => a.group.cost - b.group.cost);
}

/** `undefined` if no required part of the pattern is long enough for the scanner to notice. */
export function planWake(pattern: Pattern): WakePlan | undefined {
  const parts = pattern.kind === "sequence" ? pattern.parts : [pattern];
  const keys = rarestParts(parts)
    .filter(({ group }, rank) => rank === 0 || (rank < MAX_GROUPS && group.cost < COMMON_COST))
    .sort((a, b) => a.index - b.index);
  const last = keys.pop();
  if (last === undefined) return undefined;

  const letters = (from: number, to: number): number =>
    parts.slice(from, to).reduce((total, part) => total + part.letters, 0);
  return {
    trigger: last.group,
    earlier: keys.map(({ index, group }) => ({ group, within: letters(index, last.index + 1) })),
    lettersBefore: letters(0, last.index + 1),
    lettersAfter: letters(last.index, parts.length),
  };
}
