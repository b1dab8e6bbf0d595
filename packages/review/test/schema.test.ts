import { builtInPacks, defineRules } from "@guarded/sanitize";
import Ajv from "ajv";
import { expect, test } from "vitest";
import schema from "../rule-pack.schema.json";
import { FRUIT_RULE } from "./support.js";

const fitsSchema = new Ajv().compile(schema);
const withPackKey = (key, value) => ({ rules: [FRUIT_RULE], [key]: value });
const withRuleKey = (key, value) => ({ rules: [{ ...FRUIT_RULE, [key]: value }] });

/** The core's complaint about the shape. Faults inside a pattern are beyond a schema. */
function complaintAbout(pack) {
  try {
    defineRules(pack);
    return undefined;
  } catch ({ message }) {
    return /must be|unknown key|expected an object/.test(message) ? message : undefined;
  }
}

const SCALARS = [undefined, null, true, 1, 2, "", "word", "two words", "turn", "match", "directive", "果物.1", "-a"];
const LONG_NAMES = ["a".repeat(64), "a".repeat(65)];
const VALUES = [...SCALARS, ...LONG_NAMES].flatMap((value) => [value, [value], { name: value }, { name: [value] }]);

const PLACES = [
  ["pack", Object.keys(schema.properties), withPackKey],
  ["rule", Object.keys(schema.definitions.rule.properties), withRuleKey],
];

test.each(PLACES)("the schema and the core know the same keys of a %s", (_, keys, withKey) => {
  expect(fitsSchema(withKey("unheard", 1))).toBe(false);
  expect(complaintAbout(withKey("unheard", 1))).toContain(`the keys are ${keys.join(", ")}.`);
});

test.each(PLACES)("they accept the same values in a %s", (_, keys, withKey) => {
  const packs = keys.flatMap((key) => [...VALUES, [], { name: [] }].map((value) => withKey(key, value)));
  const disputed = JSON.parse(JSON.stringify(packs)).filter((pack) => fitsSchema(pack) !== !complaintAbout(pack));
  expect(disputed).toEqual([]);
});

test.each(builtInPacks)("the built-in pack $id fits", (pack) => {
  expect(fitsSchema(JSON.parse(JSON.stringify(pack)))).toBe(true);
});
