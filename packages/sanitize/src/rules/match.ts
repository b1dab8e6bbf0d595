import { Break, type Passage } from "../text/passage.js";
import { Trait, weightOf } from "../text/traits.js";
import type { Span } from "../types.js";
import { type Exclusion, type Gap, type Pattern, WORD_WEIGHT, type Words } from "./pattern.js";
import { PhraseTrie } from "./phrase-trie.js";

/**
 * Every partial match at once, as pairs of a state and the letter where the match began. A state is twice the next
 * letter's index, plus one if the match may go on past a full stop there. Two threads in one state have the same
 * future, so only one is kept: that is why no pattern can take more than linear time.
 */
type Threads = number[];

const MAY_CROSS: number = 1;

const tries: WeakMap<Words, PhraseTrie<true>> = new WeakMap();

/** Built when a rule first wakes, which most never do. */
function trieOf(pattern: Words): PhraseTrie<true> {
  let trie = tries.get(pattern);
  if (trie === undefined) {
    trie = new PhraseTrie();
    for (const phrase of pattern.phrases) trie.add(phrase, true);
    tries.set(pattern, trie);
  }
  return trie;
}

/** Matches patterns against one passage. What they have in common, such as a list at the start, is matched once. */
export class Matcher {
  private readonly everywhere: Threads = [];
  private readonly fromEverywhere: Map<Pattern, Threads> = new Map();
  private readonly endings: Map<Pattern, Set<number>> = new Map();
  private slots: number[] | undefined;

  constructor(private readonly passage: Passage) {
    for (let at = 0; at < passage.length; at++) {
      if (this.breakAt(at) & Break.Edge) this.everywhere.push(2 * at + MAY_CROSS, at);
    }
  }

  /** The ranges of the text that `pattern` matches. They may overlap. */
  find(pattern: Pattern): Span[] {
    const threads = this.advance(pattern, this.everywhere);
    const spans: Span[] = [];
    for (let index = 0; index < threads.length; index += 2) {
      const end = (threads[index] as number) >> 1;
      const start = threads[index + 1] as number;
      if (end > start && this.breakAt(end) & Break.Edge) spans.push(this.passage.locate(start, end));
    }
    return spans;
  }

  private breakAt(at: number): number {
    return this.passage.breaks[at] as number;
  }

  private advance(pattern: Pattern, threads: Threads): Threads {
    if (threads.length === 0) return threads;
    if (threads !== this.everywhere) return this.step(pattern, threads);
    const result = this.fromEverywhere.get(pattern) ?? this.step(pattern, threads);
    this.fromEverywhere.set(pattern, result);
    return result;
  }

  private step(pattern: Pattern, threads: Threads): Threads {
    switch (pattern.kind) {
      case "words":
        return this.words(pattern, threads);
      case "sequence":
        return pattern.parts.reduce((current, part) => this.advance(part, current), threads);
      case "choice":
        return this.unique(pattern.options.map((option) => this.advance(option, threads)));
      case "optional":
        return this.unique([threads, this.advance(pattern.inner, threads)]);
      case "gap":
        return this.gap(pattern, threads);
      case "boundary":
        return this.keep(threads, (state) => (this.breakAt(state >> 1) & pattern.mask) !== 0, MAY_CROSS);
      case "exclusion":
        return this.keep(threads, (state) => !this.isExcluded(pattern, state), 0);
    }
  }

  private words(pattern: Words, threads: Threads): Threads {
    const trie = trieOf(pattern);
    const next: Threads = [];
    let start = 0;
    const found = (end: number): number => next.push(2 * end, start);
    for (let index = 0; index < threads.length; index += 2) {
      const state = threads[index] as number;
      start = threads[index + 1] as number;
      if (state & MAY_CROSS || !(this.breakAt(state >> 1) & Break.Stop)) trie.match(this.passage, state >> 1, found);
    }
    return next.length > 2 ? this.unique([next]) : next;
  }

  private gap(pattern: Gap, threads: Threads): Threads {
    const { traits } = this.passage;
    const barrier = pattern.crossesSentences ? 0 : Break.Stop | Break.Block;
    const mayCross = pattern.crossesSentences ? MAY_CROSS : 0;
    const next: Threads = [];
    for (let index = 0; index < threads.length; index += 2) {
      const state = threads[index] as number;
      const start = threads[index + 1] as number;
      const first = state >> 1;
      next.push(state | mayCross, start);
      if (!(this.breakAt(first) & Break.Edge) || (this.breakAt(first) & barrier && !(state & MAY_CROSS))) continue;

      let words = pattern.words * WORD_WEIGHT;
      let weight = pattern.weight;
      for (let at = first; at < traits.length; ) {
        const letter = traits[at] as number;
        weight -= weightOf(letter);
        if (letter & Trait.Unspaced) words -= weightOf(letter);
        else if (at === first || this.breakAt(at) & Break.Word) words -= WORD_WEIGHT;
        if (words < 0 || weight < 0) break;
        const between = this.breakAt(++at);
        if (between & barrier) {
          // The gap may end here, but only a boundary may come next.
          if (between & Break.Stop) next.push(2 * at, start);
          break;
        }
        if (between & Break.Edge) next.push(2 * at + mayCross, start);
      }
    }
    return this.unique([next]);
  }

  /** Words beyond a comma or a line break belong to another clause, and exclude nothing. */
  private isExcluded({ inner, looksBack }: Exclusion, state: number): boolean {
    const at = state >> 1;
    if (this.breakAt(at) & Break.Clause && (looksBack || !(state & MAY_CROSS))) return false;
    if (!looksBack) return this.endsOf(this.advance(inner, [state, at])).size > 0;
    const ends = this.endings.get(inner) ?? this.endsOf(this.advance(inner, this.everywhere));
    this.endings.set(inner, ends);
    return ends.has(at);
  }

  private endsOf(threads: Threads): Set<number> {
    const ends = new Set<number>();
    for (let index = 0; index < threads.length; index += 2) {
      const end = (threads[index] as number) >> 1;
      if (this.breakAt(end) & Break.Edge) ends.add(end);
    }
    return ends;
  }

  private keep(threads: Threads, test: (state: number) => boolean, flag: number): Threads {
    const kept: Threads = [];
    for (let index = 0; index < threads.length; index += 2) {
      const state = threads[index] as number;
      if (test(state)) kept.push(state | flag, threads[index + 1] as number);
    }
    return kept;
  }

  /** One thread for each state: the one that began first. */
  private unique(groups: readonly Threads[]): Threads {
    this.slots ??= new Array<number>(2 * this.passage.length + 2).fill(0);
    const { slots } = this;
    const merged: Threads = [];
    for (const threads of groups) {
      for (let index = 0; index < threads.length; index += 2) {
        const state = threads[index] as number;
        const start = threads[index + 1] as number;
        const slot = slots[state] as number;
        if (slot < merged.length && merged[slot] === state) {
          merged[slot + 1] = Math.min(merged[slot + 1] as number, start);
        } else {
          slots[state] = merged.push(state, start) - 2;
        }
      }
    }
    return merged;
  }
}
