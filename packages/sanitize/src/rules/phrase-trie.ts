import { Break, Passage } from "../text/passage.js";
import { codeOf, Trait } from "../text/traits.js";
import { WORD_WEIGHT } from "./pattern.js";

interface Ending<Value> {
  value: Value;
  isStem: boolean;
  /** For `=word`: the spelling that the text has to have. */
  exact: Passage | undefined;
}

interface TrieNode<Value> {
  children: Map<number, TrieNode<Value>> | undefined;
  endings: Ending<Value>[] | undefined;
}

/** A phrase as letters. Greek capitals fold by their look and not by their case, so such a phrase has several. */
export function spellingsOf(phrase: string): Passage[] {
  const isGreek = /[\u0370-\u03ff]/.test(phrase);
  const forms = isGreek
    ? [phrase.toLowerCase(), phrase.toUpperCase(), phrase.charAt(0).toUpperCase() + phrase.slice(1)]
    : [phrase];
  return forms.map((form) => new Passage(form));
}

/** Finds which of many phrases start at a place in a passage, in time that does not depend on how many there are. */
export class PhraseTrie<Value> {
  private readonly root: TrieNode<Value> = { children: undefined, endings: undefined };

  add(phrase: string, value: Value): void {
    for (const spelling of spellingsOf(phrase)) {
      let node = this.root;
      for (const traits of spelling.traits) {
        node.children ??= new Map();
        const child = node.children.get(codeOf(traits)) ?? { children: undefined, endings: undefined };
        node.children.set(codeOf(traits), child);
        node = child;
      }
      node.endings ??= [];
      node.endings.push({ value, isStem: phrase.endsWith("*"), exact: phrase.startsWith("=") ? spelling : undefined });
    }
  }

  /** Calls `found` with the end of each phrase that starts at letter `first`. */
  match(passage: Passage, first: number, found: (end: number, value: Value) => void): void {
    const { traits, breaks } = passage;
    let node: TrieNode<Value> | undefined = this.root;
    for (let at = first; at < traits.length; ) {
      node = node.children?.get(codeOf(traits[at] as number));
      if (node === undefined) return;
      at++;
      if (node.endings !== undefined) {
        for (const { value, isStem, exact } of node.endings) {
          if (exact === undefined || isSpelled(passage, first, exact)) found(isStem ? wordEnd(passage, at) : at, value);
        }
      }
      if ((breaks[at] as number) & Break.Stop) return;
    }
  }
}

function wordEnd(passage: Passage, from: number): number {
  let at = from;
  while (at < passage.length && at < from + WORD_WEIGHT && !((passage.breaks[at] as number) & Break.Word)) at++;
  return at;
}

/** No stand-in digits, capitals where the pattern has them, and not part of a longer word. */
function isSpelled(passage: Passage, first: number, exact: Passage): boolean {
  const { breaks } = passage;
  if (!((breaks[first] as number) & (breaks[first + exact.length] as number) & Break.Edge)) return false;
  return exact.traits.every((traits, index) => {
    const at = first + index;
    const lacksCapital = traits & ~(passage.traits[at] as number) & Trait.Capital;
    return passage.chars[at] === exact.chars[index] && !lacksCapital;
  });
}
