/** One pattern, or several of which any may match. The pattern language is described in docs/rules.md. */
export type Patterns = string | readonly string[];

/** Named patterns that others refer to as `@name`. */
export type WordLists = Readonly<Record<string, Patterns>>;

/**
 * What a match removes. `directive`: its sentence and those that continue it. `turn`: from its sentence to the end of
 * the paragraph. `match`: the matched words alone.
 */
export type RuleScope = "directive" | "turn" | "match";

export interface Rule {
  id: string;
  category: string;
  /** A language tag such as `en`, for people: every rule runs on all text. Defaults to the pack's. */
  language?: string;
  description?: string;
  pattern: Patterns;
  /** Lists of this rule's own, beside the pack's. */
  lists?: WordLists;
  scope?: RuleScope;
  /** Texts that the rule has to match. */
  examples?: readonly string[];
  /** Texts that it must not match. */
  counterexamples?: readonly string[];
}

export interface RulePack {
  $schema?: string;
  /** The version of the pack format. */
  format?: 1;
  id?: string;
  language?: string;
  description?: string;
  lists?: WordLists;
  rules: readonly Rule[];
}
