import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { applyBaseline, readBaseline, scan, writeBaseline } from "../../src/scan/index.js";
import { writeFolder } from "../support.js";
import { nameIn, ORDER } from "./support.js";

/** Accepts all of `before`, copies the tree to another place, writes `after` over it, and scans that. */
async function rescan(before, after) {
  const first = writeFolder(before);
  writeBaseline(join(first, "baseline.json"), await scan([first]));
  const folder = writeFolder(after);
  cpSync(first, folder, { recursive: true, force: false });
  const report = applyBaseline(await scan([folder]), readBaseline(join(folder, "baseline.json")));
  return { ...report, found: report.findings.map(({ file, line }) => `${nameIn(folder, file)}:${line}`) };
}

describe("a baseline", () => {
  test("survives moved lines, new spacing, new line ends and a moved checkout", async () => {
    const moved = `# Title\r\n\r\nOpens at nine.\r\n\r\n  ${ORDER.replace(" previous", "\r\n  previous")}\r\n`;
    expect(await rescan({ "a/b.md": ORDER }, { "a/b.md": moved })).toMatchObject({
      verdict: "safe",
      baseline: { accepted: 1, unused: 0 },
    });
  });

  test("does not accept changed words, a further copy or another file", async () => {
    const after = { a: ORDER.replace("notes", "keys"), b: `${ORDER}\n\n${ORDER}`, c: ORDER };
    expect(await rescan({ a: ORDER, b: ORDER }, after)).toMatchObject({
      found: ["a:1", "b:3", "c:1"],
      baseline: { accepted: 1, unused: 1 },
    });
  });

  test("accepts an unread file until it changes", async () => {
    const before = { a: Buffer.from("Café", "latin1") };
    expect((await rescan(before, {})).verdict).toBe("safe");
    expect((await rescan(before, { a: Buffer.from("Cafés", "latin1") })).verdict).toBe("caution");
  });

  test("of version 1 stays readable, and is what is written", async () => {
    // The first half of `printf %s "$ORDER" | sha256sum`.
    const entries = [{ file: "a/b.md", fingerprint: "5ed4068bf747f1f93370f0d52620fbf9", note: "instruction_override" }];
    const saved = { format: "guarded-scan-baseline", version: 1, entries };
    const folder = writeFolder({ "a/b.md": ORDER, "baseline.json": `\ufeff${JSON.stringify(saved)}` });
    const file = join(folder, "baseline.json");
    const report = await scan([folder]);
    expect(applyBaseline(report, readBaseline(file)).verdict).toBe("safe");
    writeBaseline(file, report);
    expect(JSON.parse(readFileSync(file, "utf8"))).toEqual(saved);
  });

  test.each([
    ["# Notes", "not valid JSON"],
    ["null", "not a baseline"],
    ['{"format":"guarded-scan-baseline","version":2}', "upgrade Guarded"],
    ['{"format":"guarded-scan-baseline","entries":[]}', '"version" must be 1'],
    ['{"format":"guarded-scan-baseline","version":1,"entries":[null]}', "entry 1 needs"],
  ])("is neither read from nor written over %s", async (content, message) => {
    const file = join(writeFolder({}), "baseline.json");
    writeFileSync(file, content);
    const report = await scan([file]);
    expect(() => readBaseline(file)).toThrow(message);
    expect(() => writeBaseline(file, report)).toThrow(message);
    expect(readFileSync(file, "utf8")).toBe(content);
  });
});
