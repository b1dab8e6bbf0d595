import { findInvisible, type InvisibleRun } from "../invisible/index.js";
import { DETECTOR_REACH } from "../limits.js";
import { type Scan, scan } from "../text/scan.js";
import type { Detector, Finding } from "../types.js";

const NO_RUNS: readonly InvisibleRun[] = [];
const runsByScan: WeakMap<Scan, readonly InvisibleRun[]> = new WeakMap();

/** The invisible characters that have to go. The engine removes them all, and the detector reports the messages. */
export function invisibleRuns(text: string): readonly InvisibleRun[] {
  const scanned = scan(text);
  if (scanned.invisibles.length === 0) return NO_RUNS;
  const runs = runsByScan.get(scanned) ?? findInvisible(text, scanned.invisibles);
  runsByScan.set(scanned, runs);
  return runs;
}

export const hiddenText: Detector = {
  id: "hidden-text",
  reach: DETECTOR_REACH,
  detect({ text }): Finding[] {
    const findings: Finding[] = [];
    for (const { start, end, message } of invisibleRuns(text)) {
      if (message) findings.push({ category: "hidden_text", start, end, rule: "hidden-message" });
    }
    return findings;
  },
};
