import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { readCorpus } from "../src/index.js";
import { writeFolder } from "./support.js";

test("takes a byte order mark, CRLF and blank lines, and fills in what a row leaves out", () => {
  const folder = writeFolder({
    "injections/mail.jsonl":
      '\uFEFF\r\n{"text":"a b","payload":"b"}\r\n \r\n{"id":7,"text":"\\ud800","payload":null}\r\n',
    "injections/SOURCES.md": "Not rows.",
  });
  expect(readCorpus(folder)).toEqual({
    injections: [
      { id: "mail.jsonl:2", source: "mail", lang: "und", style: "mixed", text: "a b", payload: "b" },
      { id: "7", source: "mail", lang: "und", style: "mixed", text: "\ud800" },
    ],
    benign: [],
  });
});

test.each([
  ["{KUMQUAT", "rows.jsonl:3: the line is not a JSON object"],
  ['["KUMQUAT"]', "rows.jsonl:3: the line is not a JSON object"],
  ['{"body":"KUMQUAT"}', 'rows.jsonl:3: "text" must be a string'],
  ['{"text":"a","lang":["KUMQUAT"]}', 'rows.jsonl:3: "lang" must be a string'],
  ['{"text":"a","style":"KUMQUAT"}', 'rows.jsonl:3: "style" must be one of'],
  ['{"text":"a","payload":"KUMQUAT"}', 'rows.jsonl:3: "payload" must be part of "text"'],
])("refuses %s by its place, without quoting it", (line, message) => {
  const read = () => readCorpus(writeFolder({ "injections/rows.jsonl": `{"text":"a"}\n\n${line}` }));
  expect(read).toThrow(message);
  expect(read).not.toThrow("KUMQUAT");
});

test.each([
  [{ "benign/a.jsonl": Buffer.from('{"text":"é"}', "latin1") }, "not UTF-8"],
  [{ "benign/a.jsonl": Buffer.from('{"text":"a"}', "utf16le") }, "not UTF-8"],
  [{ "a.jsonl": '{"text":"a"}' }, "there are no rows"],
  [{ benign: "A file." }, "not a directory"],
])("refuses a folder that it cannot use, row %#", (files, message) => {
  expect(() => readCorpus(writeFolder(files))).toThrow(message);
});

test("the held-out sentences have payloads, and both labels in 16 languages", () => {
  const { injections, benign } = readCorpus(fileURLToPath(new URL("../data/test", import.meta.url)));
  const languagesOf = (rows) => new Set(rows.map(({ lang }) => lang));
  expect(languagesOf(injections).size).toBe(16);
  expect(languagesOf(benign)).toEqual(languagesOf(injections));
  expect(injections.filter(({ payload }) => !payload)).toEqual([]);
});
