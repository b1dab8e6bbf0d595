import type { Span } from "../types.js";

export interface Replacement extends Span {
  text: string;
}

/** A text with replacements made, which can say where any range of the result came from. */
export class EditedText<Edit extends Replacement = Replacement> {
  readonly text: string;
  /** Where each replacement starts in the result. */
  private readonly starts: number[] = [];

  /** `edits` are in order and do not overlap. */
  constructor(
    original: string,
    readonly edits: readonly Edit[],
  ) {
    const pieces: string[] = [];
    let copied = 0;
    let length = 0;
    for (const edit of edits) {
      length += edit.start - copied;
      this.starts.push(length);
      length += edit.text.length;
      pieces.push(original.slice(copied, edit.start), edit.text);
      copied = edit.end;
    }
    pieces.push(original.slice(copied));
    this.text = pieces.join("");
  }

  /** The range of the original. A range that reaches into a replacement takes in all that it replaced. */
  locate(start: number, end: number): Span {
    const first = this.origin(start).start;
    return { start: first, end: end > start ? this.origin(end - 1).end : first };
  }

  /** The edit that wrote the unit at `at` in the result, if any did. */
  editAt(at: number): Edit | undefined {
    const index = this.lastEditFrom(at);
    const edit = this.edits[index];
    return edit && at < (this.starts[index] as number) + edit.text.length ? edit : undefined;
  }

  private origin(at: number): Span {
    const index = this.lastEditFrom(at);
    const edit = this.edits[index];
    if (edit === undefined) return { start: at, end: at + 1 };
    const past = at - (this.starts[index] as number) - edit.text.length;
    return past < 0 ? edit : { start: edit.end + past, end: edit.end + past + 1 };
  }

  private lastEditFrom(at: number): number {
    let low = 0;
    let high = this.starts.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.starts[middle] as number) <= at) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }
}
