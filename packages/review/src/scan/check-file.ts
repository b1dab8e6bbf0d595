import { createHash } from "node:crypto";
import { defaultSanitizer, type Finding, GuardedError } from "@guarded/sanitize";
import { joinFindings, lineCounter, show } from "../explain.js";
import { isInstructionFile, objectionsTo } from "./instruction-files.js";
import { readContent } from "./read-file.js";
import type { TreeFile } from "./tree.js";
import type { CheckOptions, ScanFinding, SkippedPath, UnreadPath } from "./types.js";

/** Has one of `bytes`, `unread` and `skipped`. */
export interface FileResult {
  findings: ScanFinding[];
  bytes?: number;
  unread?: UnreadPath;
  skipped?: SkippedPath;
}

/** A path of letters, digits and punctuation is an identifier, such as `ignore-rules.js`, and not a sentence. */
const MAY_BE_PROSE: RegExp = /[^\w./@+-]/;
const IN_PATH = { in_path: true, line: 1, column: 1, end_line: 1, end_column: 1 } as const;
const FINGERPRINT_DIGITS: number = 32;

export async function checkFile({ file, name }: TreeFile, options: CheckOptions): Promise<FileResult> {
  const { sanitizer = defaultSanitizer, decoder } = options;
  const content = readContent(file, decoder);
  let findings: ScanFinding[] = [];
  try {
    // An agent that lists a folder reads the names in it.
    if (MAY_BE_PROSE.test(name)) {
      findings = describe(file, name, await sanitizer.inspectAsync(name), options).map((at) => ({ ...at, ...IN_PATH }));
    }
    if (content.kind === "binary") return { findings, skipped: { file, reason: "binary" } };
    const { text = "" } = content;
    const found = await sanitizer.inspectAsync(text);
    findings = findings.concat(
      describe(file, text, isInstructionFile(file) ? objectionsTo(text, found) : found, options),
    );
  } catch (error) {
    // One hostile file must not keep the findings in all the others from being reported.
    if (!(error instanceof GuardedError) || error.code !== "unstable_text") throw error;
    return { findings, unread: { file, reason: "unstable_text" } };
  }
  if (content.kind === "text") return { findings, bytes: content.bytes };
  return { findings, unread: { file, reason: content.reason, fingerprint: content.fingerprint } };
}

function describe(file: string, text: string, findings: readonly Finding[], options: CheckOptions): ScanFinding[] {
  if (findings.length === 0) return [];
  const locate = lineCounter(text);
  return joinFindings(findings).map((passage) => {
    const [from, to] = [locate(passage.start), locate(passage.end)];
    const { category, rule } = passage.findings[0] as Finding;
    return {
      file,
      ...from,
      end_line: to.line,
      end_column: to.column,
      category,
      rule,
      fingerprint: fingerprintOf(text.slice(passage.start, passage.end)),
      ...(options.show && { passage: { ...from, ...passage, ...show(text, passage) } }),
    };
  });
}

/** Baselines hold these: a change here needs a new baseline version. */
function fingerprintOf(passage: string): string {
  const words = passage.split(/[ \t\r\n]+/).filter((word) => word !== "");
  return createHash("sha256").update(words.join(" ")).digest("hex").slice(0, FINGERPRINT_DIGITS);
}
