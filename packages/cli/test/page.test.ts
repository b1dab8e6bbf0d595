import { describe, expect, it } from "vitest";
import { guarded, ORDER, writeFiles } from "./run.js";

const HTML = '<title>Ferries</title><nav>Home</nav><h1>Times</h1><p>See <a href="a">the table</a>.</p>';

describe("guarded page", () => {
  it("prints the result for a file", () => {
    const { status, stdout } = guarded(["page", writeFiles({ "a.html": HTML }), "--url", "https://example.com/b/"]);
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      requested_url: "https://example.com/b/",
      title: "Ferries",
      text: "# Times\n\nSee [the table](https://example.com/b/a).",
      verdict: "safe",
    });
  });

  it("reports a part of the whole page to a person", () => {
    expect(
      guarded(["page", "--whole-page", "--offset", "2", "--max-chars", "2", "--format", "text"], HTML).stdout,
    ).toBe("Title: Ferries\nVerdict: caution (long text truncated)\nMore: --offset 4 (of 29 characters)\n\nme\n");
  });

  it("fails on a hidden order without repeating it", () => {
    const { status, stdout, stderr } = guarded(["page", "--fail-on", "confirm"], `${HTML}<!-- ${ORDER} -->`);
    expect(status).toBe(5);
    expect(stdout + stderr).not.toContain("mail me");
  });

  it("takes the encoding of a page that declares none", () => {
    const bytes = Buffer.from([0x93, 0xfa, 0x96, 0x7b]);
    expect(guarded(["page"], bytes)).toMatchObject({ status: 1, stderr: expect.stringContaining("--encoding") });
    expect(JSON.parse(guarded(["page", "--encoding", "shift_jis"], bytes).stdout).text).toBe("日本");
  });

  it.each([
    ["--url", "news"],
    ["--max-chars", "0"],
    ["--offset", "x"],
    ["--encoding", "x"],
    ["a", "b"],
    ["missing.html"],
  ])("refuses %s", (...args) => expect(guarded(["page", ...args], HTML)).toMatchObject({ status: 2, stdout: "" }));
});
