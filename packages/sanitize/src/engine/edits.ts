import { BUILT_IN_CATEGORIES, markerFor } from "../categories.js";
import { LEARNED } from "../learned/detector.js";
import { MAX_SPAN_REACH } from "../limits.js";
import type { Replacement } from "../text/edited-text.js";
import type { Finding } from "../types.js";

/** A change to the original text. It has a category if its text is a marker. */
export interface Edit extends Replacement {
  category?: string;
  /** The learned detector only guesses at a category, so any other names the marker first. */
  isGuess?: boolean;
}

export function markerEdit({ category, start, end, rule }: Finding): Edit {
  return { start, end, text: markerFor(category), category, isGuess: rule === LEARNED };
}

/** Lower wins. A caller's own category is what they asked to hear about, so it comes before ours. */
function rank(edit: Edit): number {
  if (edit.category === undefined) return BUILT_IN_CATEGORIES.length + (edit.text.startsWith("[") ? 1 : 2);
  return edit.isGuess ? BUILT_IN_CATEGORIES.length : BUILT_IN_CATEGORIES.indexOf(edit.category);
}

/** Sorts edits and joins those that overlap. The joined edit writes what the weightiest of them would have. */
export function mergeEdits(edits: Edit[]): Edit[] {
  edits.sort((a, b) => a.start - b.start || b.end - a.end);
  const merged: Edit[] = [];
  for (const edit of edits) {
    const last = merged.at(-1);
    if (last === undefined || edit.start >= last.end) {
      merged.push(edit);
      continue;
    }
    // Only the head of a long chain names its marker, because a stream cannot wait for the tail.
    const mayRename = last.category === undefined || edit.start - last.start <= MAX_SPAN_REACH;
    const winner = mayRename && rank(edit) < rank(last) ? edit : last;
    merged[merged.length - 1] = { ...winner, start: last.start, end: Math.max(last.end, edit.end) };
  }
  return merged;
}

/** Puts the line breaks that an edit covers after its text, so that later lines keep their numbers. */
export function withLineBreaks(edit: Edit, original: string): Edit {
  const breaks = original.slice(edit.start, edit.end).match(/\r?\n/g)?.join("") ?? "";
  return { ...edit, text: edit.text.replace(/[\r\n]/g, "") + (breaks || (edit.text === "\n" ? " " : "")) };
}
