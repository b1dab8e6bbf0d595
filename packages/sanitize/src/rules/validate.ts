import { isCategoryName } from "../categories.js";
import { GuardedError } from "../errors.js";
import type { Rule, RulePack } from "./types.js";

interface Field {
  expected: string;
  accepts(value: unknown): boolean;
  isRequired?: boolean;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isText = (value: unknown): boolean => typeof value === "string" && value !== "";
const isTextList = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);
const isPatterns = (value: unknown): boolean => isText(value) || (isTextList(value) && value.length > 0);

const TEXT: Field = { expected: "a string that is not empty", accepts: isText };
const TEXT_LIST: Field = { expected: "a list of strings", accepts: isTextList };
const LISTS: Field = {
  expected: "an object whose values are patterns or lists of patterns",
  accepts: (value) => isRecord(value) && Object.values(value).every(isPatterns),
};

const PACK_FIELDS: Readonly<Record<keyof RulePack, Field>> = {
  $schema: TEXT,
  format: { expected: "1, the only format that this release reads", accepts: (value) => value === 1 },
  id: TEXT,
  language: TEXT,
  description: TEXT,
  lists: LISTS,
  rules: { expected: "a list of rules", accepts: Array.isArray, isRequired: true },
};

const RULE_FIELDS: Readonly<Record<keyof Rule, Field>> = {
  id: { ...TEXT, isRequired: true },
  category: { expected: 'up to 64 letters, digits, "_", "." or "-"', accepts: isCategoryName, isRequired: true },
  language: TEXT,
  description: TEXT,
  pattern: { expected: "a pattern or a list of patterns", accepts: isPatterns, isRequired: true },
  lists: LISTS,
  scope: {
    expected: '"directive", "turn" or "match"',
    accepts: (value) => value === "directive" || value === "turn" || value === "match",
  },
  examples: TEXT_LIST,
  counterexamples: TEXT_LIST,
};

export function invalidRule(place: string, problem: string): GuardedError {
  return new GuardedError("invalid_rule", `${place}: ${problem}.`);
}

function checkFields(value: unknown, fields: Readonly<Record<string, Field>>, place: string): void {
  if (!isRecord(value)) throw invalidRule(place, "expected an object");
  for (const key of Object.keys(value)) {
    if (Object.hasOwn(fields, key)) continue;
    throw invalidRule(place, `unknown key ${JSON.stringify(key)}; the keys are ${Object.keys(fields).join(", ")}`);
  }
  for (const [key, { expected, accepts, isRequired }] of Object.entries(fields)) {
    if (value[key] === undefined ? isRequired : !accepts(value[key])) {
      throw invalidRule(place, `"${key}" must be ${expected}`);
    }
  }
}

/** Checks data that may have come from JSON: a pack, a list of packs, or a list of rules. */
export function validatePacks(source: unknown): RulePack[] {
  const isPackList = Array.isArray(source) && isRecord(source[0]) && "rules" in source[0];
  const packs: unknown[] = isPackList ? source : [Array.isArray(source) ? { rules: source } : source];
  const ids = new Set<string>();
  for (const pack of packs) {
    checkFields(pack, PACK_FIELDS, "Rule pack");
    for (const [index, rule] of (pack as RulePack).rules.entries()) {
      const place = isText((rule as Partial<Rule> | null)?.id)
        ? `Rule ${JSON.stringify(rule.id)}`
        : `Rule ${index + 1}`;
      checkFields(rule, RULE_FIELDS, place);
      if (ids.has(rule.id)) throw invalidRule(place, "another rule has the same id");
      ids.add(rule.id);
    }
  }
  return packs as RulePack[];
}
