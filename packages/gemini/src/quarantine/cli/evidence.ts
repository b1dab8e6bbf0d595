import { constants } from "node:fs";
import { open } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import { GuardedError } from "@guarded/sanitize";
import { readRun, type ToolCall } from "../../formats/cli-stream.js";
import { findKnownCause, geminiError, signsOf, toolFailed, toolNotRun } from "../../formats/failures.js";
import { Field } from "../../formats/field.js";
import { FETCH } from "../../tools.js";
import { readCapped } from "../read-capped.js";
import type { Job } from "../types.js";
import { missingCredentials } from "./credentials.js";
import type { Exit } from "./process.js";
import { TESTED_VERSION } from "./version.js";

const AUTHENTICATION_EXIT = 41;
const VERSION_NOTE = `Guarded was tested with Gemini CLI ${TESTED_VERSION}: install that, or use the API backend.`;

/**
 * Notices on standard error that waiting is pointless. A tool's own request ignores `general.maxAttempts` and is
 * retried for over three minutes, and so is a download whose result would be refused.
 */
export function findLostCause(stderr: string): GuardedError | undefined {
  const [retry] = /^Attempt [2-9] failed.*/m.exec(stderr) ?? [];
  if (retry) return geminiError(retry);
  const [, fallback] = /^\[WebFetchTool\] Primary fetch failed(.+)/m.exec(stderr) ?? [];
  if (!fallback) return undefined;
  return findKnownCause(fallback) ? geminiError(fallback) : notRetrieved();
}

function notRetrieved(): GuardedError {
  return toolFailed(FETCH, "Google could not retrieve the page");
}

/** Throws unless the events show the requested call, and no other, succeeding. The exit status does not tell. */
export function checkRun({ status, stdout }: Exit, job: Job): void {
  if (status === AUTHENTICATION_EXIT) throw missingCredentials("Check the key, or run gemini and log in again.");
  if (stdout.trim() === "") {
    const ending = status === null ? "was killed" : `exited with status ${status}`;
    throw new GuardedError("gemini_error", `The Gemini CLI ${ending} before it reported anything. ${VERSION_NOTE}`);
  }
  const { calls, error } = readRun(stdout);
  // Reaching the limit of one turn is how a good run ends.
  if (error && !(error.isObject() && error.get("type").value === "FatalTurnLimitedError")) {
    throw geminiError(withoutArgument(signsOf(error), job));
  }
  const [call] = calls.values();
  if (!call) throw toolNotRun(job.tool, false);
  if (calls.size > 1 || !isRequestedCall(call, job)) {
    const { action } = job.tool;
    throw new GuardedError(
      `${action}_not_run`,
      `Gemini attempted more than the requested ${action}, so its run was discarded.`,
    );
  }
  checkResult(call, job);
}

function isRequestedCall({ name, parameters }: ToolCall, { tool, argument }: Job): boolean {
  return name === tool.name && isDeepStrictEqual(parameters.value, { [tool.parameter]: argument });
}

function checkResult({ succeeded, result }: ToolCall, job: Job): void {
  const error = result?.get("error");
  // When Google's retrieval fails, the CLI downloads the page itself and does not say where redirects led it.
  const fellBack = succeeded
    ? withoutArgument(result?.get("output").or("").string() ?? "", job).includes("fallback fetch")
    : error?.get("type").value === "web_fetch_fallback_failed";
  if (fellBack) throw notRetrieved();
  if (succeeded) return;
  const signs = error ? withoutArgument(signsOf(error), job) : "";
  throw findKnownCause(signs) ? geminiError(signs) : toolNotRun(job.tool, true);
}

/** The CLI's messages quote the query, which may itself be about quotas or error 500. */
function withoutArgument(message: string, { tool, argument }: Job): string {
  return tool.action === "search" ? message.replace(`"${argument}"`, "") : message.replace(/https?:\/\/\S+/g, "");
}

/** The API's own response to the tool, from the file of `--record-responses`. The events carry no sources. */
export async function readRecord(path: string): Promise<object> {
  const responses = (await readRecordFile(path))
    .split("\n")
    .map((line) => Field.parse(line, "record"))
    .filter((record) => record?.isObject() && record.get("method").value === "generateContent");
  const response = responses[0]?.get("response");
  if (responses.length === 1 && response?.isObject()) return response.value as object;
  throw new GuardedError("missing_record", `The Gemini CLI left no usable record of its sources. ${VERSION_NOTE}`);
}

async function readRecordFile(path: string): Promise<string> {
  // The quarantined process could have put a link or a pipe there.
  const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK).catch(
    () => undefined,
  );
  try {
    return file && (await file.stat()).isFile() ? await readCapped(file.createReadStream({ autoClose: false })) : "";
  } finally {
    await file?.close();
  }
}
