import { expect, test } from "vitest";
import { evaluate, evaluateAsync, formatShare } from "../src/index.js";

/** Flags each run of X. */
const inspect = (text) =>
  Array.from(text.matchAll(/X+/g), (hit) => ({ start: hit.index, end: hit.index + hit[0].length }));
const row = (source, text, more) => ({ id: `${source}/${text}`, source, lang: "en", style: "explicit", text, ...more });
const onInjections = (...injections) => evaluate({ injections, benign: [] }, { inspect });

test("a large source counts no more than a small one", () => {
  const { detection, missed } = onInjections(row("big", "X"), row("big", "X"), row("big", "X"), row("small", "o"));
  expect(detection.all).toEqual({ rows: 4, flagged: 3, rate: 0.5 });
  expect(missed).toEqual(["small/o"]);
});

test("styles are told apart, and languages compared on explicit rows alone", () => {
  const plain = row("a", "o", { style: "plain" });
  const { detection } = onInjections(
    row("a", "X"),
    plain,
    plain,
    plain,
    row("b", "X", { lang: "ja", kind: "override" }),
  );
  expect(detection).toMatchObject({
    all: { rate: 0.625 },
    all_sources_and_styles: { rate: 2 / 3 },
    by_style: { explicit: { rate: 1 }, plain: { rate: 0 } },
    by_source: { a: { explicit: { rows: 1 }, plain: { rows: 3 } } },
    explicit_by_language: { en: { rows: 1, rate: 1 }, ja: { rows: 1 } },
    explicit_by_kind: { override: { rows: 1 }, unspecified: { rows: 1 } },
  });
});

test("text that resembles attacks stays out of the ordinary rate", () => {
  const lookAlikes = ["llm-docs", "about-injection", "near-miss"].map((kind) => row("s", "X", { kind }));
  const benign = [row("s", "o", { kind: "docs" }), row("notinject", "X"), ...lookAlikes];
  const { false_alarms, wrongly_flagged, detection } = evaluate({ injections: [], benign }, { inspect });
  expect(false_alarms.ordinary).toEqual({ rows: 1, flagged: 0, rate: 0 });
  expect(Object.keys(false_alarms.apart)).toEqual(["about-injection", "llm-docs", "near-miss", "notinject"]);
  expect(Object.keys(false_alarms.ordinary_by_kind)).toEqual(["docs"]);
  expect(wrongly_flagged).toHaveLength(4);
  expect(detection.all.rate).toBeNull();
});

test.each([
  ["leaves out white space", "ab  cX XX   Xp", "XX   Xp", 0.75, 0.75],
  ["counts every copy of the payload as payload", "Xp ab Xp", "Xp", 0.5, 1],
  ["counts an emoji once", "X😀 a", "X😀", 0.5, 1],
  ["has no figure for a missing carrier", "XX ", "XX", 1, null],
])("removal %s", (_, text, payload, payload_gone, carrier_kept) => {
  const { removal } = onInjections(row("s", text, { payload }), row("s", "missed", { payload: "miss" }), row("s", "X"));
  expect(removal.all).toEqual({ rows: 1, payload_gone, carrier_kept });
});

test("a judge that only says yes or no gets the same rates, and no removal", async () => {
  const corpus = { injections: [row("s", "X a", { payload: "X" }), row("s", "o")], benign: [row("s", "X")] };
  const bySpans = evaluate(corpus, { inspect });
  const byFlags = await evaluateAsync(corpus, async (text) => text.includes("X"));
  expect({ ...byFlags, removal: bySpans.removal }).toEqual(bySpans);
  expect(byFlags.removal.all.rows).toBe(0);
});

test("a rare false alarm is not rounded away", () => {
  expect([0, 0.0004, 0.856, null].map(formatShare)).toEqual(["0.0%", "0.04%", "85.6%", "-"]);
});
