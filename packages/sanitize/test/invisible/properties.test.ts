import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findInvisible, INVISIBLE_REACH, isInvisible } from "../../src/invisible/index.js";
import { bits, clean, flag, positionsIn, runsIn, tags } from "./support.js";

const PIECES = [
  ..."a1 .\nبیאक्ाក葛ᠠ❤🔥👩🍳🏽\u20e3\u{1f3f4}m;\\",
  ..."\u200b\u200c\u200d\u200e\u200f\u202e\u00ad\u034f\u0600\u180b\ufe00\ufe0f\u{e0100}\u{e0105}\u{e0041}\u{e0062}",
  ..."\0\x07\f\x1b\x9b\x9c\x9d",
  ...["\ud83d", "\ude00", "\x1b[31m", "\x1b[", "\x1b]0;", "\x1b\\", "\x1b7", flag("gbeng"), flag("ustx")],
  ...["می\u200cرود", "葛\u{e0100}", "❤\ufe0f\u200d🔥", "👩🏽\u200d🍳", "1\ufe0f\u20e3", "א \u200e", "ក\u200b"],
  ...[
    "plain words ",
    "x".repeat(40),
    "\u200b".repeat(40),
    tags("hidden").join(""),
    bits("hi", "\u200b", "\u200c").join(""),
  ],
];

/** Each text draws on a few pieces only, so that they meet often and stand thickly. */
const texts = fc
  .subarray(PIECES, { minLength: 2, maxLength: 9 })
  .chain((pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 400, size: "max" }))
  .map((pieces) => pieces.join(""));
const settings = { seed: 17, numRuns: 3000 };

const isIdempotent = (remove) => fc.property(texts, (text) => remove(remove(text)) === remove(text));

/** Cutting the text changes no run that is further than the reach from the cut. */
const isLocal = (reach) =>
  fc.property(texts, fc.nat(), (text, seed) => {
    const cut = seed % (text.length + 1);
    const early = (runs) => JSON.stringify(runs.filter((run) => run.end + reach <= cut));
    const late = (runs) => JSON.stringify(runs.filter((run) => run.start - reach >= cut));
    const tail = runsIn(text.slice(cut)).map((run) => ({ ...run, start: run.start + cut, end: run.end + cut }));
    const whole = runsIn(text);
    return early(runsIn(text.slice(0, cut))) === early(whole) && late(tail) === late(whole);
  });

describe("for any text", () => {
  it("runs are sorted, disjoint and maximal", () => {
    const areApart = (run, index, runs) => run.start < run.end && run.start > (runs[index - 1]?.end ?? -1);
    fc.assert(
      fc.property(texts, (text) => runsIn(text).every(areApart)),
      settings,
    );
  });

  it("no control, lone surrogate or run of invisible characters survives", () => {
    const channel = /[^\P{Cc}\t\n\r]|\p{Cs}|[\p{Cf}\p{DI}]{2}/u;
    const withoutEmoji = (text) => text.replaceAll(flag("gbeng"), "F").replace(/\ufe0f\u200d(?=\p{So})/gu, "");
    const leavesNone = (remove) => fc.property(texts, (text) => !channel.test(withoutEmoji(remove(text))));
    fc.assert(leavesNone(clean), settings);
    expect(
      fc.check(
        leavesNone((text) => text),
        { ...settings, endOnFailure: true },
      ).failed,
    ).toBe(true);
  });

  it("visible text outside escapes stays", () => {
    const visible = (text) => [...text].filter((it) => it !== "\n" && !isInvisible(it.codePointAt(0))).join("");
    const withoutEscapes = texts.map((text) =>
      ["\x1b", "\x9b", "\x9d"].reduce((rest, it) => rest.replaceAll(it, ""), text),
    );
    fc.assert(
      fc.property(withoutEscapes, (text) => visible(clean(text)) === visible(text)),
      settings,
    );
  });

  it("a second removal finds nothing", () => {
    fc.assert(isIdempotent(clean), settings);
    const control = isIdempotent((text) => text.replace("\u200b", ""));
    expect(fc.check(control, { ...settings, endOnFailure: true }).failed).toBe(true);
  });

  it("decisions depend on nearby text only", () => {
    fc.assert(isLocal(INVISIBLE_REACH), settings);
    expect(fc.check(isLocal(8), { ...settings, endOnFailure: true }).failed).toBe(true);
  });
});

// A quadratic step would take minutes on a million code units.
it.each([
  ["one long run", "\u200b"],
  ["unterminated strings", "\x1b]0;"],
  ["unfinished sequences", `\x1b[${";".repeat(60)}`],
  ["direction marks without a script", ".\u200e"],
  ["crowded joiners", "ب\u200c"],
  ["scattered tags", "a\u{e0041}b\u{e0042}c\u{e0043}"],
  ["made-up flags", flag("abcd")],
])("time is linear on %s", (_, unit) => {
  const text = unit.repeat(1_000_000 / unit.length);
  const positions = positionsIn(text);
  const start = performance.now();
  expect(findInvisible(text, positions).length).toBeGreaterThan(0);
  expect(performance.now() - start).toBeLessThan(10_000);
});
