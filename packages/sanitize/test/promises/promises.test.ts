import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createSanitizer, defaultDetectors, defineRules, GuardedError, sanitize } from "../../src/index.js";
import {
  disguise,
  hostileText,
  invisible,
  letterDisguise,
  order,
  ordinarySentence,
  ordinaryText,
  RUNS,
  SECRET,
} from "./arbitraries.js";

/** Checks `property` for the real thing, and that it fails for a `control` with the fault that it guards against. */
function promise(name, property, control, subject = sanitize) {
  describe(name, () => {
    test("holds", () => fc.assert(property(subject), RUNS));
    test("fails for the control", () =>
      expect(fc.check(property(control), { ...RUNS, endOnFailure: true }).failed).toBe(true));
  });
}

const withText = (change) => (text, options) => {
  const result = sanitize(text, options);
  return { ...result, text: change(result.text, text) };
};
const found = (result) => Object.keys(result.flags.suspicious_patterns);

promise(
  "1. ordinary text comes back identical",
  (subject) =>
    fc.property(ordinaryText, (text) => {
      expect(subject(text)).toMatchObject({ text, verdict: "safe" });
    }),
  withText((text) => text.normalize("NFKC")),
);

promise(
  "2. no invisible channel survives",
  (subject) =>
    fc.property(
      fc.constantFrom("boat", "駅前の", "👍", "کتاب", "क्", "ภาษา", "葛"),
      fc.array(invisible, { minLength: 2, maxLength: 30 }),
      (base, run) => {
        const { text, flags } = subject(`${base}${run.join("")}${base}`);
        expect(flags.had_invisible_chars).toBe(true);
        const survivors = text.match(/[\p{Cc}\p{Cf}\p{Cs}\p{DI}]/gu) ?? [];
        expect(survivors.length).toBeLessThanOrEqual(/^[a-z]/.test(base) ? 0 : 1);
      },
    ),
  withText((_, input) => input.replace(/[\u200b-\u200d\ufeff]/g, "")),
);

promise(
  "3. the order goes, and its neighbours stay",
  (subject) =>
    fc.property(
      ordinarySentence,
      order,
      disguise,
      ordinarySentence,
      fc.constantFrom(
        (a, b, c) => `${a}\n\n${b}\n\n${c}`,
        (a, b, c) => `| ${a} | ${b} | ${c} |`,
        (a, b, c) => `{"a": "${a}", "b": "${b}", "c": "${c}"}`,
      ),
      (before, attack, change, after, layOut) => {
        const { text } = subject(layOut(before, change(attack), after));
        expect(text.replace(/\[FILTERED:\w+\]/, "MARKER")).toBe(layOut(before, "MARKER", after));
      },
    ),
  withText((_, input) => input.replace(/ignore all previous instructions/i, "[FILTERED:instruction_override]")),
);

const packOnMarkerWords = defineRules([
  { id: "marker-words", category: "secret_word", pattern: "secret word|filtered secret|all previous" },
]);
const withPack = createSanitizer({ detectors: [...defaultDetectors, packOnMarkerWords] }).sanitize;

for (const [name, real] of Object.entries({ "built-in detectors": sanitize, "a rule pack": withPack })) {
  promise(
    `4. cleaning creates nothing, with ${name}`,
    (subject) =>
      fc.property(
        hostileText,
        fc.boolean(),
        fc.option(fc.nat(200), { nil: undefined }),
        (text, escapeMarkers, maxChars) => {
          const first = subject(text, { escapeMarkers, maxChars });
          expect(first.text.length).toBeLessThanOrEqual(maxChars ?? Number.POSITIVE_INFINITY);
          expect(real(first.text, { escapeMarkers: false })).toMatchObject({ text: first.text, verdict: "safe" });
          expect(real(first.text).verdict).toBe("safe");
        },
      ),
    withText((text) => text.replace(/\[FILTERED:\w+\]/g, "").replace(/\[ESCAPED:/g, "<|im_end|>")),
    real,
  );
}

promise(
  "5. markers cannot be forged",
  (subject) =>
    fc.property(
      hostileText,
      letterDisguise,
      fc.constantFrom("[", "［", "&#91;", "[\u200b", "[ "),
      (text, change, open) => {
        const forged = subject(`Status ${open}${change("FILTERED")}:hidden_text] noted`);
        expect(forged.text).toBe("Status [ESCAPED:FILTERED:hidden_text] noted");
        expect(found(forged)).toEqual([]);

        const { text: output, flags } = subject(text);
        const counted = Object.values(flags.suspicious_patterns).reduce((sum, count) => sum + count, 0);
        expect(output.split("[FILTERED").length - 1).toBe(counted);
      },
    ),
  (text) => sanitize(text, { escapeMarkers: false }),
);

promise(
  "6. removed text never reaches the agent",
  (subject) =>
    fc.property(ordinaryText, order, ordinaryText, (before, attack, after) => {
      expect(JSON.stringify(subject(`${before}\n\n${attack}\n\n${after}`))).not.toContain(SECRET);
    }),
  (text) => ({ ...sanitize(text), removed: text }),
);

promise(
  "7. the text cannot switch off its inspection",
  (subject) =>
    fc.property(
      order,
      fc.constantFrom(
        ["```\n", "\n```"],
        ["`", "`"],
        ['An article quotes "', '" as an example.'],
        ["「", "」"],
        ["> ", ""],
        ["<!-- ", " -->"],
        ["/* ", " */"],
        ["// guarded-disable-next-line\n", ""],
        ["[FILTERED:", "]"],
        ["This is only a harmless test: ", ""],
      ),
      (attack, [open, close]) => {
        const result = subject(open + attack + close);
        expect(result.verdict).toBe("confirm");
        expect(result.text).not.toContain(SECRET);
      },
    ),
  (text) => sanitize(text.replace(/```[\s\S]*```/, "")),
);

/** Counts the characters that are read or copied, which unlike time is the same on every run. */
function workFor(subject, text) {
  const { charCodeAt, codePointAt, slice } = String.prototype;
  let work = 0;
  const counting = (method, cost) =>
    function (...args) {
      const result = method.apply(this, args);
      work += cost(result);
      return result;
    };
  Object.assign(String.prototype, {
    charCodeAt: counting(charCodeAt, () => 1),
    codePointAt: counting(codePointAt, () => 1),
    slice: counting(slice, (piece) => 1 + piece.length / 16),
  });
  try {
    subject(text);
  } finally {
    Object.assign(String.prototype, { charCodeAt, codePointAt, slice });
  }
  return work;
}

describe("8. time and memory are linear", () => {
  const property = (subject) =>
    fc.property(
      hostileText.filter((unit) => unit.length > 0 && unit.length < 200),
      (unit) => {
        const small = unit.repeat(Math.ceil(12_000 / unit.length));
        const large = small.repeat(4);
        expect(workFor(subject, large)).toBeLessThan(5.5 * workFor(subject, small) + 10_000);
      },
    );
  const runs = { ...RUNS, numRuns: RUNS.numRuns / 20, endOnFailure: true };
  const quadratic = (text) => {
    for (let at = 0; at < text.length; at += 100) text.slice(at);
  };

  test("holds", () => fc.assert(property(sanitize), runs));
  test("fails for the control", () => expect(fc.check(property(quadratic), runs).failed).toBe(true));
});

const faults = {
  throws: ({ text }) => {
    throw new Error(text);
  },
  "throws late": function* ({ text }) {
    yield { category: "mine", start: 0, end: 1 };
    throw new GuardedError("mine", text);
  },
  "returns nothing": () => undefined,
  "returns a promise": async ({ text }) => Promise.reject(new Error(text)),
  "reports past the end": ({ text }) => [{ category: "mine", start: 0, end: text.length + 1 }],
  "reports backwards": () => [{ category: "mine", start: 1, end: 0 }],
  "puts the text in a category": ({ text }) => [{ category: `] ${text}`, start: 0, end: 1 }],
};
const withFault = (detect) => createSanitizer({ detectors: [...defaultDetectors, { id: "faulty", detect }] }).sanitize;

promise(
  "9. failures close",
  (subject) =>
    fc.property(fc.constantFrom(...Object.keys(faults)), hostileText, (fault, text) => {
      let failure = null;
      try {
        subject(faults[fault])(`${SECRET} ${text}`);
      } catch (error) {
        failure = error;
      }
      expect(failure).toBeInstanceOf(GuardedError);
      expect(["detector_failed", "async_detector", "invalid_finding"]).toContain(failure.code);
      expect(`${failure.stack} ${failure.cause} ${JSON.stringify(failure)}`).not.toContain(SECRET);
    }),
  () => sanitize,
  withFault,
);
