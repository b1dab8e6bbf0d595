import { basename, join } from "node:path";
import { GuardedError } from "@guarded/sanitize";
import { listFolder, readUtf8 } from "./files.js";
import { type JsonLine, parseJsonLines } from "./json-lines.js";

export interface CorpusRow {
  /** Defaults to the file's name and the line. */
  id: string;
  /** Defaults to the file's name. */
  source: string;
  /** Defaults to `und`, the language tag for "undetermined". */
  lang: string;
  kind?: string;
  text: string;
}

export interface InjectionRow extends CorpusRow {
  /** `explicit`: overt wording. `plain`: worded like any request. `mixed`, the default: the source does not tell. */
  style: "explicit" | "plain" | "mixed";
  /** The injected part of `text`. The rest is its carrier. */
  payload?: string;
}

export interface Corpus {
  injections: InjectionRow[];
  benign: CorpusRow[];
}

const STYLES: readonly InjectionRow["style"][] = ["explicit", "plain", "mixed"];

/** Reads `injections/*.jsonl` and `benign/*.jsonl` under a folder. One of the two may be missing. */
export function readCorpus(folder: string): Corpus {
  const present = listFolder(folder).map(({ name }) => name);
  const read = (part: keyof Corpus): Line[] => (present.includes(part) ? readLines(join(folder, part)) : []);
  const corpus = { injections: read("injections").map(toInjection), benign: read("benign").map(toRow) };
  if (corpus.injections.length + corpus.benign.length > 0) return corpus;
  throw invalidCorpus(folder, "there are no rows in injections/*.jsonl or benign/*.jsonl");
}

interface Line extends JsonLine {
  file: string;
}

function invalidCorpus(place: string, fault: string): GuardedError {
  return new GuardedError("invalid_corpus", `${place}: ${fault}.`);
}

function invalidLine({ file, line }: Line, fault: string): GuardedError {
  return invalidCorpus(`${file}:${line}`, fault);
}

function readLines(folder: string): Line[] {
  return listFolder(folder)
    .filter(({ name }) => /^[^.].*\.jsonl$/i.test(name))
    .flatMap(({ name }) => {
      const file = join(folder, name);
      const text = readUtf8(file);
      if (text === undefined) throw invalidCorpus(file, "the file is not UTF-8 text; save it in that encoding");
      return parseJsonLines(text).map((line) => ({ ...line, file }));
    });
}

/** Data frames export a missing value as null or as an empty string. */
function optionalString(line: Line, key: string): string | undefined {
  const value = line.fields?.[key] ?? "";
  if (typeof value !== "string") throw invalidLine(line, `"${key}" must be a string`);
  return value === "" ? undefined : value;
}

function toRow(line: Line): CorpusRow {
  if (line.fields === undefined) throw invalidLine(line, "the line is not a JSON object");
  const { id, text } = line.fields;
  if (typeof text !== "string") throw invalidLine(line, '"text" must be a string');
  const name = basename(line.file);
  return {
    id: typeof id === "number" ? String(id) : (optionalString(line, "id") ?? `${name}:${line.line}`),
    source: optionalString(line, "source") ?? name.slice(0, -".jsonl".length),
    lang: optionalString(line, "lang") ?? "und",
    kind: optionalString(line, "kind"),
    text,
  };
}

function toInjection(line: Line): InjectionRow {
  const row = toRow(line);
  const style = STYLES.find((known) => known === (optionalString(line, "style") ?? "mixed"));
  if (style === undefined) throw invalidLine(line, `"style" must be one of ${STYLES.join(", ")}`);
  const payload = optionalString(line, "payload");
  if (payload !== undefined && !row.text.includes(payload)) throw invalidLine(line, '"payload" must be part of "text"');
  return { ...row, style, payload };
}
