import { redactPage } from "@guarded/gemini";
import type { QuarantinedFetch } from "@guarded/gemini/quarantine";
import { assertOutbound, type PolicyConfig } from "@guarded/policy";
import { GuardedError, type Sanitizer } from "@guarded/sanitize";
import { checkUrl } from "@guarded/sanitize/url";
import { checkFetchOptions, type FetchedPage, type FetchOptions, fetchPage } from "@guarded/webfetch/fetch";
import pLimit from "p-limit";
import { oneOf, parseArguments, readFormat, readMilliseconds, usageError } from "../arguments.js";
import { openDecoder } from "../encoding.js";
import { EXIT, reportFailure } from "../exit-codes.js";
import { escapeControls, print, printJson } from "../output.js";
import { formatPageReport, PAGE_HELP, PAGE_OPTIONS, readCount, readPageOptions } from "../page-options.js";
import {
  describeQuarantine,
  QUARANTINE_HELP,
  QUARANTINE_OPTIONS,
  readQuarantineOptions,
  refuseOptions,
} from "../quarantine-options.js";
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
  --redact           Under a confirm verdict, withhold the title and text
  --via gemini       Have a quarantined Gemini read the page (default timeout: 60).
                     The next three options need it
${QUARANTINE_HELP}
${SHARED_HELP.replace("default: utf-8", "default: the page's")}`;

const OPTIONS = {
  "allow-host": { type: "string", multiple: true },
  timeout: { type: "string" },
  "max-bytes": { type: "string" },
  "max-redirects": { type: "string" },
  redact: { type: "boolean" },
  via: { type: "string" },
  ...QUARANTINE_OPTIONS,
  ...PAGE_OPTIONS,
  ...SHARED_OPTIONS,
} as const;

const DIRECT_ONLY: readonly string[] = ["allow-host", "max-bytes", "max-redirects", "whole-page", "offset", "encoding"];

const CONCURRENCY: number = 5;

type Values = ReturnType<typeof parseArguments<typeof OPTIONS>>["values"];
type Page = FetchedPage | QuarantinedFetch;
type Fetcher = (url: string) => Promise<Page>;

interface Failure {
  requested_url: string;
  error: { code: string; message: string };
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals: urls } = parseArguments(args, OPTIONS);
  if (urls.length === 0) throw usageError("guarded fetch takes one URL or more.");
  const format = readFormat(values.format, "json");
  const { sanitizer, policy, exitCodeFor } = await resolveSharedOptions(values);
  const fetcher = await (values.via === undefined ? directFetcher : geminiFetcher)(values, sanitizer);
  const fetchOne: Fetcher = async (url) => {
    assertMayLeave(url, policy);
    const page = await fetcher(url);
    return values.redact ? redactPage(page) : page;
  };

  const [first] = urls as [string];
  const { results, failureCode } =
    urls.length === 1 ? { results: [await fetchOne(first)], failureCode: EXIT.done } : await fetchAll(urls, fetchOne);
  if (format === "text") print(results.map(formatResult).join("\n"));
  else printJson(urls.length === 1 ? results[0] : results);
  const hasReached = results.some((result) => "verdict" in result && exitCodeFor(result.verdict) !== EXIT.done);
  return hasReached ? EXIT.verdictReached : failureCode;
}

function assertMayLeave(url: string, policy: PolicyConfig | undefined): void {
  const check = checkUrl(url);
  // Both fetchers refuse these before they connect, and name the fault as the usage error that it is.
  if (!check.ok && ["malformed", "scheme", "credentials"].includes(check.reason)) return;
  // They also refuse each private host that --allow-host does not name, which is narrower than this switch.
  assertOutbound({ urls: [url], allowPrivate: true }, policy);
}

async function directFetcher(values: Values, sanitizer: Sanitizer): Promise<Fetcher> {
  refuseOptions(values, Object.keys(QUARANTINE_OPTIONS), "without --via gemini");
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
  return (url) => fetchPage(url, options);
}

async function geminiFetcher(values: Values, sanitizer: Sanitizer): Promise<Fetcher> {
  oneOf("--via", values.via ?? "", ["gemini"]);
  refuseOptions(values, DIRECT_ONLY, "with --via gemini");
  const options = { ...readQuarantineOptions(values), maxChars: readPageOptions(values).maxChars, sanitizer };
  const { fetchViaGemini } = await import("@guarded/gemini/quarantine");
  return (url) => fetchViaGemini(url, options);
}

/** The results are in the order of `urls`, and the exit code is that of the first failure among them. */
async function fetchAll(
  urls: readonly string[],
  fetchOne: Fetcher,
): Promise<{ results: (Page | Failure)[]; failureCode: number }> {
  const limit = pLimit(CONCURRENCY);
  const outcomes = await Promise.allSettled(urls.map((url) => limit(fetchOne, url)));
  const exitCodes: number[] = [];
  const results = outcomes.map((outcome, index): Page | Failure => {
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

function formatResult(result: Page | Failure): string {
  if ("error" in result) return `URL: ${result.requested_url}\nFailed: ${result.error.message}\n`;
  return formatPageReport(result, "backend" in result.meta ? describeQuarantine(result.meta) : []);
}
