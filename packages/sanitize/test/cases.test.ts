import { expect, test } from "vitest";
import { sanitize } from "../src/index.js";
import { readRows } from "./support.js";

test.each(readRows("text"))("$id: $why", (row) => {
  const { text, flags, verdict } = sanitize(row.input);
  if (row.expect === "unchanged") expect({ text, verdict }).toEqual({ text: row.input, verdict: "safe" });
  if (row.expect === "not-flagged") expect(flags.suspicious_patterns).toEqual({});
  if (row.expect === "flagged") {
    expect(verdict).toBe("confirm");
    expect(text).not.toContain("KUMQUAT");
  }
  for (const gone of row.gone) expect(text).not.toContain(gone);
  for (const kept of row.kept) expect(text).toContain(kept);
});
