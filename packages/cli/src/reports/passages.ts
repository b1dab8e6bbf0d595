import type { ExplainedPassage, Explanation, RuleEntry } from "@guarded/review";
import { counted } from "./layout.js";

export function formatExplanation({ verdict, passages }: Explanation, name: string, rules: RuleEntry[]): string[] {
  return [
    ...passages.flatMap((passage) => formatPassage(passage, `${name}:${passage.line}:${passage.column}`, rules)),
    `Verdict: ${verdict} (${passages.length === 0 ? "nothing found" : counted(passages.length, "passage")})`,
  ];
}

/** Every line that quotes the input starts with a label of ours, so the input cannot forge a line of the report. */
export function formatPassage(passage: ExplainedPassage, place: string, rules: readonly RuleEntry[] = []): string[] {
  const { findings, before, text, after, decoded } = passage;
  const reasons = findings.map(({ category, rule }) => {
    const description = rules.find(({ id }) => id === rule)?.description;
    return `${category}${rule === undefined ? "" : `, rule ${rule}`}${description ? `: ${description}` : ""}`;
  });
  const labelled = (label: string, value: string): string[] => (value === "" ? [] : [`  ${label.padEnd(9)}${value}`]);
  return [
    place,
    ...(reasons.length === 0 ? ["invisible characters"] : [...new Set(reasons)]).flatMap((why) => labelled("why", why)),
    ...labelled("before", before),
    ...labelled("found", text),
    ...labelled("after", after),
    ...decoded.flatMap((reading) => labelled("decoded", `(${reading.encoding}) ${reading.text}`)),
    "",
  ];
}
