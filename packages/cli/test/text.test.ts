import { tmpdir } from "node:os";
import { MAX_INPUT_LENGTH } from "@guarded/sanitize";
import { describe, expect, test } from "vitest";
import { guarded, ORDER, writeFiles } from "./run.js";

test("clean text goes to standard output, and only counts to standard error", () => {
  expect(guarded(["text"], `Opens at \u001b[31mnine\u001b[0m.\n\n${ORDER}`)).toEqual({
    status: 0,
    stdout: "Opens at nine.\n\n[FILTERED:instruction_override]",
    stderr: "guarded: confirm (instruction_override: 1, invisible characters removed)\n",
  });
});

test.each(["", "①ﾃｽﾄ 10⁻³\r\nno final newline"])("a file holding %j comes back identical", (text) => {
  expect(guarded(["text", writeFiles({ "メモ 1.txt": text })])).toEqual({
    status: 0,
    stdout: text,
    stderr: "guarded: safe (nothing found)\n",
  });
});

test("--json prints the whole result", () => {
  const { stdout, stderr } = guarded(["text", "-", "--json"], "\uFEFFHello");
  expect(stderr).toBe("");
  expect(JSON.parse(stdout)).toEqual({
    text: "Hello",
    flags: { suspicious_patterns: {}, had_invisible_chars: false, truncated: false },
    verdict: "safe",
  });
});

test.each([
  ["caution", [0, 5, 5]],
  ["confirm", [0, 0, 5]],
])("--fail-on %s", (level, statuses) => {
  const inputs = ["Hello", "Hel\u200blo", ORDER];
  expect(inputs.map((input) => guarded(["text", "--fail-on", level], input).status)).toEqual(statuses);
});

test("a folder is not read as empty text", () => {
  expect(guarded(["text", tmpdir()])).toMatchObject({ status: 2, stderr: expect.stringContaining("directory") });
});

test.each([[[]], [["--json"]]])("input larger than the heap and than the limit of sanitize passes with %j", (args) => {
  const input = `${"The shop opens at nine.\n".repeat(MAX_INPUT_LENGTH / 23)}\n${ORDER}`;
  const { status, stdout } = guarded(["text", ...args], input, { env: { NODE_OPTIONS: "--max-old-space-size=40" } });
  const text = args.length > 0 ? JSON.parse(stdout).text : stdout;
  expect([status, text === input.replace(ORDER, "[FILTERED:instruction_override]")]).toEqual([0, true]);
});

describe("encodings", () => {
  const utf16 = (text) => Buffer.from(text, "utf16le");
  const hex = (digits) => Buffer.from(digits, "hex");

  test.each([
    ["utf-16le", utf16(`Привет, друг`), "Привет, друг"],
    ["utf-16be", utf16("\uFEFFHello there").swap16(), "Hello there"],
    ["utf-16le", utf16("ひらがな\n"), "ひらがな\n"],
    ["shift_jis", hex("93fa967b"), "日本"],
    ["iso-2022-jp", hex("1b2442467c4b5c1b2842"), "日本"],
    ["windows-1252", hex("938094"), "“€”"],
    ["euc-kr", hex("8c63"), "똠"],
  ])("%s is refused by default and read on request, row %#", (encoding, bytes, text) => {
    expect(guarded(["text"], bytes)).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining("--encoding") });
    expect(guarded(["text", "--encoding", encoding], bytes)).toMatchObject({ status: 0, stdout: text });
  });

  test.each([
    ["UTF-16 without a byte order mark", [], utf16(ORDER), "UTF-16"],
    ["the wrong byte order", ["--encoding", "utf-16le"], utf16(`\uFEFF${ORDER}`).swap16(), "utf-16be"],
    ["long UTF-16 in kana alone", [], utf16("あいうえお\n".repeat(30_000)), "UTF-16"],
    ["a cut character at the end", [], Buffer.from("日本").subarray(0, 5), "not UTF-8"],
  ])("%s is refused", (_, args, bytes, cause) => {
    expect(guarded(["text", ...args], bytes)).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  });

  test.each(["a\0b", "Opens at nine.\0\n"])("a stray NUL in %j is only an invisible character", (text) => {
    expect(guarded(["text"], text)).toMatchObject({
      stdout: text.replace("\0", ""),
      stderr: expect.stringContaining("caution"),
    });
  });
});
