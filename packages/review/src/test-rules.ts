import { createSanitizer, defineRules, type RuleSource } from "@guarded/sanitize";
import { packsIn } from "./catalog.js";

export type RuleFailure =
  { fault: "no_examples" } | { fault: "missed_example" | "matched_counterexample"; text: string };

export interface RuleResult {
  rule: string;
  examples: number;
  counterexamples: number;
  failures: RuleFailure[];
}

/**
 * Runs each rule on its examples and counterexamples. Only the rule's own findings count, so that another rule cannot
 * cover for it. Throws `invalid_rule` for a pack that does not compile.
 */
export function testRules(source: RuleSource): RuleResult[] {
  const { inspect } = createSanitizer({ detectors: [defineRules(source)] });
  return packsIn(source).flatMap((pack) =>
    pack.rules.map(({ id, examples = [], counterexamples = [] }): RuleResult => {
      const matches = (text: string): boolean => inspect(text).some(({ rule }) => rule === id);
      const failures: RuleFailure[] = examples.length === 0 ? [{ fault: "no_examples" }] : [];
      for (const text of examples) if (!matches(text)) failures.push({ fault: "missed_example", text });
      for (const text of counterexamples) if (matches(text)) failures.push({ fault: "matched_counterexample", text });
      return { rule: id, examples: examples.length, counterexamples: counterexamples.length, failures };
    }),
  );
}
