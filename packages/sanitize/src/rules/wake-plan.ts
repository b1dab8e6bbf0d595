import { Break } from "../text/passage.js";
import { type Pattern, type Words, words } from "./pattern.js";
import { type Cue, phraseCues } from "./phrase-cues.js";

/** Cues of which one has to occur for some part of a pattern to match. */
export interface CueGroup {
  cues: readonly Cue[];
  /** Occurrences of any of them in a million characters. */
  rate: number;
}

export interface Need {
  group: CueGroup;
  /** How far from the anchor it may be: negative if it comes before. */
  within: number;
}

/** One set of circumstances in which a pattern is worth matching, and on how much text. Distances are weights. */
export interface WakePlan {
  /** The rarest group. */
  anchor: CueGroup;
  /** Whether the anchor's phrase has to end a label. "System" is common, and "System:" is not. */
  endsLabel: boolean;
  needs: readonly Need[];
  before: number;
  after: number;
}

interface Step {
  weight: number;
  group?: CueGroup | undefined;
  kind?: "exclusion" | "label";
}

/** One way through a pattern's choices. */
type Route = readonly Step[];

const MAX_NEEDS: number = 3;
const MAX_ROUTES: number = 48;
/** Phrases from this rate up go their own way, so that one everyday word does not spoil a whole list. */
const EVERYDAY_RATE: number = 200;
/** Watching a cue costs time on all text. It pays only if it is not this many times as common as the anchor. */
const MAX_RATE_RATIO: number = 40;
const MAX_NEED_RATE: number = 2_000;
/** The share of words that end a label. */
const LABEL_SHARE: number = 0.1;

const routesOfPattern: WeakMap<Pattern, readonly Route[]> = new WeakMap();

function routesOf(pattern: Pattern): readonly Route[] {
  const routes = routesOfPattern.get(pattern) ?? buildRoutes(pattern);
  routesOfPattern.set(pattern, routes);
  return routes;
}

function buildRoutes(pattern: Pattern): readonly Route[] {
  const { weight } = pattern;
  switch (pattern.kind) {
    case "words":
      return wordRoutes(pattern);
    case "choice":
      return pattern.options.flatMap(routesOf);
    case "sequence":
      return sequenceRoutes(pattern.parts);
    case "boundary":
      return [[pattern.mask === Break.Label ? { weight, kind: "label" } : { weight }]];
    case "exclusion":
      return [[{ weight, kind: "exclusion" }]];
    default:
      return [[{ weight }]];
  }
}

function sequenceRoutes(parts: readonly Pattern[]): readonly Route[] {
  const ways = parts.map(routesOf);
  // Where there are too many, the parts that branch the most are taken as single steps.
  while (ways.reduce((count, routes) => count * routes.length, 1) > MAX_ROUTES) {
    const widest = ways.reduce((most, routes, index) => (routes.length > (ways[most]?.length ?? 0) ? index : most), 0);
    ways[widest] = [[oneStep(parts[widest] as Pattern)]];
  }
  return ways.reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => [...head, ...tail])));
}

function wordRoutes({ phrases }: Words): Route[] {
  const sorts = new Map<string, { phrases: string[]; cues: Cue[] }>();
  for (const phrase of phrases) {
    const cues = phraseCues(phrase);
    const name = cues === undefined ? "short" : cues.some((cue) => cue.rate >= EVERYDAY_RATE) ? "everyday" : "rare";
    const sort = sorts.get(name) ?? { phrases: [], cues: [] };
    sorts.set(name, sort);
    sort.phrases.push(phrase);
    sort.cues.push(...(cues ?? []));
  }
  return Array.from(sorts.values(), (sort) => [
    { weight: words(sort.phrases).weight, group: sort.cues.length > 0 ? groupOf(sort.cues) : undefined },
  ]);
}

function groupOf(all: readonly Cue[]): CueGroup {
  const byValue = new Map<number, Cue>();
  for (const cue of all) if (cue.tail >= (byValue.get(cue.value)?.tail ?? 0)) byValue.set(cue.value, cue);
  const cues = [...byValue.values()];
  return { cues, rate: cues.reduce((total, cue) => total + cue.rate, 0) };
}

const stepOfPattern: WeakMap<Pattern, Step> = new WeakMap();

/** All the routes through `pattern` as one step, which needs the rarest group of any of them. */
function oneStep(pattern: Pattern): Step {
  let step = stepOfPattern.get(pattern);
  if (step === undefined) {
    const groups = routesOf(pattern).map((route) => rarestSteps(route)[0]?.group);
    const isNoticed = groups.every((group) => group !== undefined);
    step = { weight: pattern.weight, group: isNoticed ? groupOf(groups.flatMap((group) => group.cues)) : undefined };
    stepOfPattern.set(pattern, step);
  }
  return step;
}

function rarestSteps(route: Route): { index: number; group: CueGroup; endsLabel: boolean; rate: number }[] {
  return route
    .flatMap(({ group }, index) => {
      const endsLabel = route[index + 1]?.kind === "label";
      return group ? [{ index, group, endsLabel, rate: group.rate * (endsLabel ? LABEL_SHARE : 1) }] : [];
    })
    .sort((a, b) => a.rate - b.rate);
}

/** `undefined` if some way through the pattern has no part that is long enough for the scanner to notice. */
export function planWakes(pattern: Pattern): WakePlan[] | undefined {
  const plans = routesOf(pattern).map(planRoute);
  if (!plans.every((plan) => plan !== undefined)) return undefined;

  // A plan covers any other with the same anchor that needs all that it needs.
  const kept: WakePlan[] = [];
  for (const plan of plans.sort((a, b) => a.needs.length - b.needs.length)) {
    const index = kept.findIndex((other) => covers(other, plan));
    if (index < 0) kept.push(plan);
    else kept[index] = widened(kept[index] as WakePlan, plan);
  }
  return kept;
}

function planRoute(route: Route): WakePlan | undefined {
  const [anchor, ...others] = rarestSteps(route);
  if (anchor === undefined) return undefined;

  const weigh = (first: number, last: number, withExclusions: boolean): number =>
    route.slice(first, last + 1).reduce((sum, step) => sum + (withExclusions || !step.kind ? step.weight : 0), 0);
  const needs = others
    .filter(({ group }, rank) => rank < MAX_NEEDS && group.rate < Math.min(MAX_NEED_RATE, MAX_RATE_RATIO * anchor.rate))
    .map(({ index, group }) => ({
      group,
      within: index < anchor.index ? -weigh(index, anchor.index, false) : weigh(anchor.index, index, false),
    }));
  const before = weigh(0, anchor.index, true);
  return {
    anchor: anchor.group,
    endsLabel: anchor.endsLabel,
    needs,
    before,
    after: weigh(anchor.index, route.length, true),
  };
}

const isSameNeed = (a: Need, b: Need): boolean => a.group === b.group && a.within < 0 === b.within < 0;

function covers(general: WakePlan, specific: WakePlan): boolean {
  const isShared = (need: Need): boolean => specific.needs.some((other) => isSameNeed(need, other));
  return (
    general.anchor === specific.anchor && general.endsLabel === specific.endsLabel && general.needs.every(isShared)
  );
}

function widened(plan: WakePlan, other: WakePlan): WakePlan {
  const needs = plan.needs.map((need) =>
    other.needs.reduce((far, next) => (isSameNeed(far, next) && next.within / far.within > 1 ? next : far), need),
  );
  return { ...plan, needs, before: Math.max(plan.before, other.before), after: Math.max(plan.after, other.after) };
}
