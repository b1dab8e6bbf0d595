import { invisibleRuns } from "../detectors/hidden-text.js";
import { GuardedError } from "../errors.js";
import { MAX_RECHECKS, MAX_SPAN_REACH } from "../limits.js";
import { EditedText } from "../text/edited-text.js";
import type { Finding, SanitizeOptions, Span } from "../types.js";
import { type Edit, markerEdit, mergeEdits, withLineBreaks } from "./edits.js";
import { escapeForgedMarkers } from "./forged-markers.js";

export type Detect = (text: string) => Finding[];

export interface Cleaned {
  /** The result, with the edits that lead to it from the original. */
  edited: EditedText<Edit>;
  /** Positions are in the original. */
  findings: Finding[];
  /** The invisible characters that were removed, other than a leading byte order mark. */
  invisibles: Span[];
}

const BYTE_ORDER_MARK: number = 0xfeff;
/** After the rechecks, each further round drops whole passages. */
const MAX_ROUNDS: number = MAX_RECHECKS + 4;

/**
 * Edits `original` until nothing more is found in it, since one edit can bring together the halves of something new.
 * Returns `undefined` for text that needs no edit.
 */
export function clean(
  original: string,
  detect: Detect,
  { escapeMarkers, keepLines }: SanitizeOptions,
): Cleaned | undefined {
  let state: Cleaned | undefined;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const text = state?.edited.text ?? original;
    // Detectors come first, so that any cue they add on first use is watched by the scan that the rest share.
    const findings = detect(text);
    const runs = invisibleRuns(text);
    const escapes = escapeMarkers ? escapeForgedMarkers(text) : [];
    if (findings.length === 0 && runs.length === 0 && escapes.length === 0) return state;

    state ??= { edited: new EditedText<Edit>(original, []), findings: [], invisibles: [] };
    const { edited } = state;
    const added: Edit[] = [];
    for (const finding of findings) {
      const writer = edited.editAt(finding.start);
      if (writer !== undefined && writer === edited.editAt(finding.end - 1)) continue;
      const span = round > MAX_RECHECKS ? passageAround(text, finding) : wholeCharacters(text, finding);
      const located = { ...finding, ...edited.locate(span.start, span.end) };
      state.findings.push(located);
      added.push(markerEdit(located));
    }
    for (const run of runs) {
      const span = edited.locate(run.start, run.end);
      if (span.end > 1 || original.charCodeAt(0) !== BYTE_ORDER_MARK) state.invisibles.push(span);
      // Layer upon layer of invisibles that each removal uncovers is no accident.
      const passage = round > MAX_RECHECKS ? passageAround(text, run) : undefined;
      if (passage) added.push(markerEdit({ category: "hidden_text", ...edited.locate(passage.start, passage.end) }));
      else added.push({ start: span.start, end: span.end, text: run.replacement ?? "" });
    }
    for (const { start, end, text: escaped } of escapes) {
      if (edited.editAt(start) === undefined) added.push({ ...edited.locate(start, end), text: escaped });
    }
    if (added.length === 0) return state;
    const edits = mergeEdits([...edited.edits, ...added]);
    state.edited = new EditedText(original, keepLines ? edits.map((edit) => withLineBreaks(edit, original)) : edits);
  }
  throw new GuardedError(
    "unstable_text",
    "Each edit to the text uncovered another finding, so none of it is returned.",
  );
}

/** A detector may report half of a surrogate pair. */
function wholeCharacters(text: string, { start, end }: Span): Span {
  const splitsPair = (at: number): boolean => at > 0 && (text.codePointAt(at - 1) as number) > 0xffff;
  return { start: splitsPair(start) ? start - 1 : start, end: splitsPair(end) ? end + 1 : end };
}

function passageAround(text: string, { start, end }: Span): Span {
  const before = text.slice(Math.max(0, start - MAX_SPAN_REACH), start);
  const after = text.slice(end, end + MAX_SPAN_REACH);
  return wholeCharacters(text, {
    start: start - (before.split(/\n\r?\n/).at(-1) as string).length,
    end: end + (after.split(/\r?\n\r?\n/, 1)[0] as string).length,
  });
}
