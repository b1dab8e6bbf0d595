import { GuardedError } from "@guarded/sanitize";
import { checkFetchOptions, type FetchedPage, type FetchOptions, fetchPage } from "@guarded/webfetch/fetch";
import pLimit from "p-limit";
import { parseArguments, readFormat, usageError } from "../arguments.js";
import { openDecoder } from "../encoding.js";
import { EXIT, reportFailure } from "../exit-codes.js";
import { escapeControls, print, printJson } from "../output.js";
import { formatPageReport, PAGE_HELP, PAGE_OPTIONS, readCount, readPageOptions } from "../page-options.js";
import { resolveSharedOptions, SHARED_HELP, SHARED_OPTIONS } from "../shared-options.js";

export const help: string = `Usage: guarded fetch URL... [OPTIONS]

Fetches public http and https pages, and prints the sanitized text that a reader
would see. Several URLs give a list, in which a failed one has an "error".

Options:
  --allow-host HOST  Allow this private host, or HOST:PORT. May be repeated
  --timeout SECONDS  The time for each URL, with its redirects (default: 30)
  --max-bytes N      The largest body, decompressed (default: 10485760)
  --max-redirects N  The most redirects to follow (default: 10)
${PAGE_HELP}
${SHARED_HELP.replace("default: utf-8", "default: the page's")}`;

const OPTIONS = {
  "allow-host": { type: "string", multiple: true },
  timeout: { type: "string" },
  "max-bytes": { type: "string" },
  "max-redirects": { type: "string" },
  ...PAGE_OPTIONS,
  ...SHARED_OPTIONS,
} as const;

const CONCURRENCY: number = 5;

type Fetcher = (url: string) => Promise<FetchedPage>;

interface Failure {
  requested_url: string;
  error: { code: string; message: string };
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals: urls } = parseArguments(args, OPTIONS);
  if (urls.length === 0) throw usageError("guarded fetch takes one URL or more.");
  const format = readFormat(values.format, "json");
  const { sanitizer, exitCodeFor } = await resolveSharedOptions(values);
  const options: FetchOptions = {
    ...readPageOptions(values),
    allowHosts: values["allow-host"],
    timeoutMs: readMilliseconds(values.timeout),
    maxBytes: readCount("--max-bytes", values["max-bytes"], 1),
    maxRedirects: readCount("--max-redirects", values["max-redirects"], 0),
    encoding: values.encoding && (await openDecoder(values.encoding)).encoding,
    sanitizer,
  };
  checkFetchOptions(options);
  const fetchOne: Fetcher = (url) => fetchPage(url, options);

  const [first] = urls as [string];
  const { results, failureCode } =
    urls.length === 1 ? { results: [await fetchOne(first)], failureCode: EXIT.done } : await fetchAll(urls, fetchOne);
  if (format === "text") print(results.map(formatResult).join("\n"));
  else printJson(urls.length === 1 ? results[0] : results);
  const hasReached = results.some((result) => "verdict" in result && exitCodeFor(result.verdict) !== EXIT.done);
  return hasReached ? EXIT.verdictReached : failureCode;
}

function readMilliseconds(seconds: string | undefined): number | undefined {
  if (seconds === undefined) return undefined;
  if (Number(seconds) > 0) return Math.ceil(Number(seconds) * 1000);
  throw usageError("--timeout takes a number of seconds above zero.");
}

/** The results are in the order of `urls`, and the exit code is that of the first failure among them. */
async function fetchAll(
  urls: readonly string[],
  fetchOne: Fetcher,
): Promise<{ results: (FetchedPage | Failure)[]; failureCode: number }> {
  const limit = pLimit(CONCURRENCY);
  const outcomes = await Promise.allSettled(urls.map((url) => limit(fetchOne, url)));
  const exitCodes: number[] = [];
  const results = outcomes.map((outcome, index): FetchedPage | Failure => {
    if (outcome.status === "fulfilled") return outcome.value;
    // Any other error's message may quote the page.
    const { code, message } =
      outcome.reason instanceof GuardedError
        ? outcome.reason
        : { code: "fetch_failed", message: "An unexpected error occurred." };
    exitCodes.push(reportFailure(new GuardedError(code, `URL ${index + 1}: ${message}`)));
    return { requested_url: escapeControls(urls[index] as string), error: { code, message } };
  });
  return { results, failureCode: exitCodes[0] ?? EXIT.done };
}

function formatResult(result: FetchedPage | Failure): string {
  return "error" in result
    ? `URL: ${result.requested_url}\nFailed: ${result.error.message}\n`
    : formatPageReport(result);
}
