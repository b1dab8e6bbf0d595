import { Break } from "../text/passage.js";
import { type Pattern, type Words, words } from "./pattern.js";
import { type Cue, phraseCues } from "./phrase-cues.js";

/** Cues of which one has to occur for some part of a pattern to match. */
export interface CueGroup {
  /** The same for groups with the same cues: rules spell out the same words again and again. */
  key: string;
  cues: readonly Cue[];
  /** Occurrences of any of them in a million characters. */
  rate: number;
}

export interface Step {
  weight: number;
  group?: CueGroup | undefined;
  kind?: "exclusion" | "label";
}

/** One way through a pattern's choices. */
export type Route = readonly Step[];

const MAX_ROUTES: number = 48;

const routesOfPattern: WeakMap<Pattern, readonly Route[]> = new WeakMap();

export function routesOf(pattern: Pattern): readonly Route[] {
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

/** Phrases too short to have a cue go their own way, so that they do not spoil a whole list. */
function wordRoutes({ phrases }: Words): Route[] {
  const noticed: string[] = [];
  const unnoticed: string[] = [];
  const chosen = new Set<number>();
  const cues = phrases.flatMap((phrase) => {
    const own = phraseCues(phrase, chosen);
    (own ? noticed : unnoticed).push(phrase);
    for (const { value } of own ?? []) chosen.add(value);
    return own ?? [];
  });
  return [
    ...(noticed.length > 0 ? [[{ weight: words(noticed).weight, group: groupOf(cues) }]] : []),
    ...(unnoticed.length > 0 ? [[{ weight: words(unnoticed).weight }]] : []),
  ];
}

function groupOf(all: readonly Cue[]): CueGroup {
  const byValue = new Map<number, Cue>();
  for (const cue of all) if (cue.tail >= (byValue.get(cue.value)?.tail ?? 0)) byValue.set(cue.value, cue);
  const cues = [...byValue.values()];
  return { key: cues.map((cue) => cue.value).join(), cues, rate: cues.reduce((total, cue) => total + cue.rate, 0) };
}

const stepOfPattern: WeakMap<Pattern, Step> = new WeakMap();

/** All the routes through `pattern` as one step, which needs the rarest group of any of them. */
function oneStep(pattern: Pattern): Step {
  let step = stepOfPattern.get(pattern);
  if (step === undefined) {
    const groups = routesOf(pattern).map(rarestGroup);
    const isNoticed = groups.every((group) => group !== undefined);
    step = { weight: pattern.weight, group: isNoticed ? groupOf(groups.flatMap((group) => group.cues)) : undefined };
    stepOfPattern.set(pattern, step);
  }
  return step;
}

function rarestGroup(route: Route): CueGroup | undefined {
  return route.flatMap(({ group }) => group ?? []).sort((a, b) => a.rate - b.rate)[0];
}
