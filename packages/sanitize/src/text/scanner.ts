import { loadUnits, UNITS } from "./code-units.js";
import { endWord, isWatched, roll } from "./cues.js";
import { Reader } from "./reader.js";
import { EVENTS, Event, LOOPS, type Loop, type LoopState } from "./scan-loops.js";
import { TRAITS, Trait } from "./traits.js";

/** The one pass over a text: it runs the loops, and reads the characters that they stop at. */
export class Scanner implements LoopState {
  /** Where the current chunk starts in the text. */
  base: number = 0;
  length: number = 0;
  hash: number = 0;
  tally: number = 0;
  filled: number = 0;
  /** The weight of the letters before the current chunk. */
  weightBefore: number = 0;

  readonly reader: Reader;
  private next: number = 0;
  /** Called through a field so that V8 compiles it alone, with all the registers to itself. */
  private loop: Loop = LOOPS.spaced;

  constructor(private readonly text: string) {
    this.reader = new Reader(text);
  }

  /** Scans the next chunk into `EVENTS`. Returns false when there is none. */
  scanChunk(): boolean {
    if (this.next >= this.text.length) return false;
    this.base = this.next;
    this.filled = 0;
    this.weightBefore += this.tally >>> Trait.WeightShift;
    this.tally &= Trait.Mark - 1;

    const length = loadUnits(this.text, this.base);
    this.length = length;
    let at = 0;
    while (at < length) {
      at = this.loop(this, at);
      if (at < length) at = this.step(at);
    }
    this.next = this.base + at;
    if (this.next >= this.text.length) this.take(0, at);
    return true;
  }

  /** Reads the character that stopped a loop, and returns where to go on. */
  private step(at: number): number {
    if (this.tally & Trait.Special) {
      this.tally &= ~Trait.Special;
      this.note(Event.Capitals, at - 1);
      return at;
    }
    const known = TRAITS[UNITS[at] as number] as number;
    if (!(known & Trait.Special)) {
      this.take(known, at);
      return at + 1;
    }

    const { reader, base } = this;
    do {
      const traits = reader.takeSpecial(base + at);
      if (reader.invisible) this.note(Event.Invisible, at);
      if (traits !== Trait.Special) this.take(traits, at);
      if (this.tally & Trait.Special) this.step(at + 1);
    } while (reader.next === base + at);
    return reader.next - base;
  }

  /** What the loops do for one character, and a change of script. */
  private take(traits: number, at: number): void {
    if (traits & Trait.Mark) this.note(Event.Mark, at);
    const isUnspaced = this.loop !== LOOPS.spaced;
    const endsWord = !isUnspaced && !(traits & Trait.Spaced);
    if (endsWord) {
      this.hash = endWord(this.hash);
      if (isWatched(this.hash)) this.note(Event.Cue, at);
    }
    if (endsWord || (isUnspaced && traits & Trait.Spaced)) this.hash = 0;
    if (!(traits & Trait.Letter)) return;

    this.loop = traits & Trait.Unspaced ? LOOPS.unspaced : LOOPS.spaced;
    this.hash = roll(this.hash, traits);
    this.tally += traits & (Trait.Capital | Trait.Weight);
    if (isWatched(this.hash)) this.note(Event.Cue, at);
  }

  private note(kind: Event, at: number): void {
    EVENTS[this.filled] = (at << 2) | kind;
    EVENTS[this.filled + 1] = this.hash;
    EVENTS[this.filled + 2] = this.tally;
    this.filled += 3;
  }
}
