import { describe, expect, test } from "vitest";
import { createSanitizer, defineRules } from "../src/index.js";

const withPattern = (pattern, extra = {}) =>
  createSanitizer({ detectors: [defineRules([{ id: "rule", category: "mine", scope: "match", pattern, ...extra }])] });

test.each([
  ["plum jam", ["Plum, JAM!", "plum\njam"], ["plums jam", "plum jams", "plum. Jam", "jam plum"]],
  ["plum (jam|pie)? tonight", ["plum tonight", "plum pie tonight"], ["plum cake tonight"]],
  ["bak(e|ing) plum(s)?", ["baking plums", "bake plum"], ["baked plums"]],
  ["marmal* jar", ["marmalade jar"], ["marma jar", "marmalade big jar"]],
  ["pick* plums", ["picking plums"], ["unpicked plums"]],
  ["~marmalade", ["marmlaade", "marmalde", "marma lade", "marmelade"], ["marmot"]],
  ["=OK button", ["OK button", "ＯＫ button"], ["ok button", "0K button"]],
  [
    "plum ..2 jam",
    ["plum jam", "plum and fig jam"],
    ["plum and red fig jam", "plum tart. Fig jam", "- plum\n- fig jam"],
  ],
  ["plum ...2 jam", ["plum tart. Fig jam"], ["plum tart. Red fig jam"]],
  ["梅干 ..2 保存", ["梅干は冷暗で保存", "梅 干 保 存"], ["梅干は冷暗所にて保存", "梅干。保存"]],
  ["^ plum jam $", ["Fine. Plum jam.", "a\nplum jam\nb"], ["a plum jam", "plum jam jar"]],
  ["cook : stir", ["Cook: stir", "[cook] stir"], ["cook, stir"]],
  ["<!(no|not) plum jam", ["plum jam", "No, plum jam", "piano plum jam"], ["no plum jam"]],
  ["plum jam !jar", ["plum jam", "plum jam jarred", "plum jam, jar"], ["plum jam jar"]],
  ["^ !fig (plum|fig) jam", ["Plum jam"], ["Fig jam", "Fine. Fig jam"]],
  ["варенье из слив", ["ВАРЕНЬЕ ИЗ СЛИВ"], ["варенье из груш"]],
  ["μηνυμα νερο", ["ΜΗΝΥΜΑ ΝΕΡΟ", "μήνυμα νερό"], ["μήνυμα"]],
])("the pattern %s", (pattern, matching, others) => {
  const { inspect } = withPattern(pattern);
  expect(matching.filter((text) => inspect(text).length === 0)).toEqual([]);
  expect(others.filter((text) => inspect(text).length > 0)).toEqual([]);
});

test("scope decides how much goes", () => {
  const text = "One. Two plum jam three. Four.\nFive.\n\nSix.";
  const cleaned = (scope) => withPattern("plum jam", { scope }).sanitize(text).text;
  expect(cleaned("match")).toBe("One. Two [FILTERED:mine] three. Four.\nFive.\n\nSix.");
  expect(cleaned("directive")).toBe("One. [FILTERED:mine] Four.\nFive.\n\nSix.");
  expect(cleaned("turn")).toBe("One. [FILTERED:mine]\n\nSix.");
});

test("a pack loads from JSON, and lists may use lists", () => {
  const pack =
    '{"format":1,"id":"kitchen","lists":{"fruit":["plum","fig"],"spread":"@fruit jam"},"rules":[{"id":"a","category":"mine","pattern":"pass the @spread"}]}';
  const detector = defineRules(JSON.parse(pack));
  expect(detector.id).toBe("kitchen");
  expect(createSanitizer({ detectors: [detector] }).inspect("Pass the fig jam.")).toEqual([
    { category: "mine", rule: "a", start: 0, end: 17 },
  ]);
});

test("many gaps over repeated words do not backtrack", () => {
  const { sanitize } = withPattern("plum ..20 plum ..20 plum ..20 plum ..20 plum ..20 plum pudding $");
  const words = `${"plum ".repeat(100)}pudding `.repeat(200);
  expect(sanitize(`${words}jar`).verdict).toBe("safe");
  expect(sanitize(words).verdict).toBe("confirm");
});

describe("a bad rule is refused by name", () => {
  const rule = { id: "r", category: "mine", pattern: "plum" };
  const doubling = Object.fromEntries(
    Array.from({ length: 15 }, (_, n) => [`l${n}`, n ? `@l${n - 1}? @l${n - 1}?` : "plum"]),
  );

  test.each([
    [[{ ...rule, pattern: "plum (jam" }], 'Rule "r", position 6: "(" without ")"'],
    [[{ ...rule, pattern: ["plum", "plum @nothing"] }], 'Rule "r", entry 2, position 6: no list is called "nothing"'],
    [[{ ...rule, pattern: "plum ..99 jam" }], "position 6: a gap is 1 to 40 words"],
    [[{ ...rule, pattern: "plum|" }], "position 6: expected a word"],
    [[{ ...rule, pattern: "plum.*" }], 'Rule "r", position 5'],
    [[{ ...rule, pattern: "plum?" }], "needs a required part"],
    [[{ ...rule, pattern: "(".repeat(9_999) }], "nested more than 16 deep"],
    [[{ ...rule, patern: "x" }], 'unknown key "patern"'],
    [[{ ...rule, category: "a] b" }], '"category" must be'],
    [[rule, rule], "another rule has the same id"],
    [[{ category: "mine", pattern: "plum" }], 'Rule 1: "id" must be'],
    [{ format: 2, rules: [] }, '"format" must be 1'],
    [{ lists: { a: "@b", b: "@a" }, rules: [] }, "cannot contain itself"],
    [{ lists: doubling, rules: [] }, "more than 400 parts"],
    [null, "expected an object"],
  ])("case %#", (source, message) => {
    expect(() => defineRules(source)).toThrow(expect.objectContaining({ code: "invalid_rule" }));
    expect(() => defineRules(source)).toThrow(message);
  });
});
