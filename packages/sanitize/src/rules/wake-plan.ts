import type { CueGroup, Route } from "./routes.js";

export interface Need {
  group: CueGroup;
  /** How far from the anchor it may be: negative if it comes before. */
  within: number;
}

/** One set of circumstances in which a pattern is worth matching, and on how much text. Distances are weights. */
export interface WakePlan {
  anchor: CueGroup;
  /** Whether the anchor's phrase has to end a label. "System" is common, and "System:" is not. */
  endsLabel: boolean;
  needs: Need[];
  before: number;
  after: number;
}

// Planning weighs the cost of watching a cue everywhere against that of matching a pattern in vain. It decides only
// how fast rules are: whatever it chooses, a rule wakes wherever it could match.

/** Matching a pattern costs as much as this many sightings of a cue. */
const WAKE_COST: number = 30;
/** "The" and "to" are in every sentence, and would turn nothing away. */
const MAX_NEED_RATE: number = 1_500;
/** Words of one topic keep company, so they meet this much more often than chance has it. */
const CLUSTERING: number = 10;
/** The share of words that end a label. */
const LABEL_SHARE: number = 0.2;

/** A plan, with the groups that it does not yet need, rarest first. */
interface Draft {
  plan: WakePlan;
  spare: Need[];
  /** Wakes in a million characters. */
  wakes: number;
}

/** Plans for each pattern, given its routes. Every route has to have a group. */
export function planWakes(patterns: readonly (readonly Route[])[]): WakePlan[][] {
  const anchors = chooseAnchors(patterns.flat());
  const drafts = patterns.map((routes) => routes.map((route) => draftOf(route, anchors.get(route) as number)));
  const watched = new Set(drafts.flat().map(({ plan }) => plan.anchor.key));

  const all = drafts.flat().sort((a, b) => b.wakes - a.wakes);
  for (const draft of all) {
    addNeeds(draft, ({ key }) => watched.has(key));
    addNeeds(draft, ({ rate }) => rate < Math.min(MAX_NEED_RATE, draft.wakes * WAKE_COST));
    for (const { group } of draft.plan.needs) watched.add(group.key);
  }
  for (const draft of all) addNeeds(draft, ({ key }) => watched.has(key));
  return drafts.map((routes) => withoutCovered(routes.map(({ plan }) => plan)));
}

/** For each route, the step to wake on. Greedily takes the group that serves the most routes for its rate. */
function chooseAnchors(routes: readonly Route[]): Map<Route, number> {
  const uses = new Map<string, { rate: number; routes: Set<Route> }>();
  for (const route of routes) {
    const least = Math.min(...route.map((_, index) => anchorRate(route, index)));
    for (const [index, { group }] of route.entries()) {
      // A shared anchor is still checked against each of its routes, so it must not be far commoner than need be.
      if (group === undefined || anchorRate(route, index) > 10 * least + 5) continue;
      if (!uses.has(group.key)) uses.set(group.key, { rate: group.rate, routes: new Set() });
      uses.get(group.key)?.routes.add(route);
    }
  }

  const anchors = new Map<Route, number>();
  for (const [key, use] of [...uses].sort(([, a], [, b]) => a.rate / a.routes.size - b.rate / b.routes.size)) {
    for (const route of use.routes) {
      if (!anchors.has(route))
        anchors.set(
          route,
          route.findIndex(({ group }) => group?.key === key),
        );
    }
  }
  return anchors;
}

function anchorRate(route: Route, index: number): number {
  const rate = route[index]?.group?.rate ?? Number.POSITIVE_INFINITY;
  return route[index + 1]?.kind === "label" ? rate * LABEL_SHARE : rate;
}

function draftOf(route: Route, at: number): Draft {
  const weigh = (first: number, last: number, withExclusions: boolean): number =>
    route.slice(first, last + 1).reduce((sum, step) => sum + (withExclusions || !step.kind ? step.weight : 0), 0);
  const spare = route.flatMap(({ group }, index) => {
    if (group === undefined || index === at) return [];
    return [{ group, within: index < at ? -weigh(index, at, false) : weigh(at, index, false) }];
  });
  const anchor = route[at]?.group as CueGroup;
  const endsLabel = route[at + 1]?.kind === "label";
  return {
    plan: { anchor, endsLabel, needs: [], before: weigh(0, at, true), after: weigh(at, route.length, true) },
    spare: spare.sort((a, b) => a.group.rate - b.group.rate),
    wakes: anchorRate(route, at),
  };
}

function addNeeds(draft: Draft, isWorthIt: (group: CueGroup) => boolean): void {
  draft.spare = draft.spare.filter((need) => {
    if (!isWorthIt(need.group)) return true;
    draft.plan.needs.push(need);
    draft.wakes *= Math.min(1, (CLUSTERING * need.group.rate * Math.abs(need.within)) / 1e6);
    return false;
  });
}

const isSameNeed = (a: Need, b: Need): boolean => a.group.key === b.group.key && a.within < 0 === b.within < 0;

/** A plan covers any other with the same anchor that needs all that it needs, once it reaches as far. */
function withoutCovered(plans: WakePlan[]): WakePlan[] {
  const kept: WakePlan[] = [];
  for (const plan of plans.sort((a, b) => a.needs.length - b.needs.length)) {
    const general = kept.find(
      ({ anchor, endsLabel, needs }) =>
        anchor.key === plan.anchor.key &&
        endsLabel === plan.endsLabel &&
        needs.every((need) => plan.needs.some((other) => isSameNeed(need, other))),
    );
    if (general === undefined) {
      kept.push(plan);
      continue;
    }
    general.before = Math.max(general.before, plan.before);
    general.after = Math.max(general.after, plan.after);
    general.needs = general.needs.map((need) =>
      plan.needs.reduce((far, next) => (isSameNeed(far, next) && next.within / far.within > 1 ? next : far), need),
    );
  }
  return kept;
}
