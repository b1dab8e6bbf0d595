import { MAX_PAGE_SIZE, sanitizePage } from "@guarded/webfetch";
import { parseArguments, readFormat, usageError } from "../arguments.js";
import { openDecoder } from "../encoding.js";
import { readBytes, STANDARD_INPUT } from "../input.js";
import { print, printJson } from "../output.js";
import { formatPageReport, PAGE_HELP, PAGE_OPTIONS, readPageOptions } from "../page-options.js";
import { resolveSharedOptions, SHARED_HELP, SHARED_OPTIONS } from "../shared-options.js";

export const help: string = `Usage: guarded page [FILE] [OPTIONS]

Turns a saved web page, or standard input, into sanitized Markdown of what a
reader would see. External style sheets and scripts are not evaluated.

Options:
  --url URL          Where the page came from, for its relative links
${PAGE_HELP}
${SHARED_HELP.replace("default: utf-8", "default: the page's")}`;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(args, { url: { type: "string" }, ...PAGE_OPTIONS, ...SHARED_OPTIONS });
  if (positionals.length > 1) throw usageError("guarded page takes one file.");
  const { url, encoding } = values;
  if (url !== undefined && !/^(?:https?|file):\/\/./i.test(url))
    throw usageError("--url takes a whole URL, such as https://example.com/news.");
  const format = readFormat(values.format, "json");
  const options = readPageOptions(values);
  const contentType =
    encoding === undefined ? undefined : `text/html; charset=${(await openDecoder(encoding)).encoding}`;
  const { sanitizer, exitCodeFor } = await resolveSharedOptions(values);

  const [path = STANDARD_INPUT] = positionals;
  const page = sanitizePage(await readBytes(path, MAX_PAGE_SIZE), { ...options, url, contentType, sanitizer });
  if (format === "text") print(formatPageReport(page));
  else printJson(page);
  return exitCodeFor(page.verdict);
}
