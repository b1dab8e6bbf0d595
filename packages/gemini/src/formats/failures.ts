import { GuardedError } from "@guarded/sanitize";
import { MAX_OUTPUT_BYTES } from "../limits.js";
import type { Tool } from "../tools.js";
import type { Field } from "./field.js";

export function malformed(fault: string): GuardedError {
  return new GuardedError("malformed_output", `Gemini's output is malformed: ${fault}.`);
}

export function tooLarge(): GuardedError {
  return new GuardedError("input_too_large", `Gemini's output is larger than ${MAX_OUTPUT_BYTES / 2 ** 20} MB.`);
}

export function toolFailed({ action }: Tool, cause: string): GuardedError {
  return new GuardedError(`${action}_failed`, `The ${action} failed: ${cause}.`);
}

export function toolNotRun({ action }: Tool, wasAttempted: boolean): GuardedError {
  const cause = wasAttempted
    ? `The ${action} tool was refused or failed`
    : `The output shows no run of the ${action} tool`;
  return new GuardedError(`${action}_not_run`, `${cause}, so the answer is not a ${action} result.`);
}

/** Gemini's message can hold text from a web page, so it only chooses among causes in our own words. */
const KNOWN_CAUSES: readonly [sign: RegExp, cause: string][] = [
  [/FatalTurnLimitedError/, "it reached its turn limit before answering"],
  [/\b429\b|RESOURCE_EXHAUSTED|quota|rate.?limit/i, "a rate limit or quota was reached. Wait, or check your plan"],
  [
    /\b(?:41|401|403)\b|UNAUTHENTICATED|PERMISSION_DENIED|API key/i,
    "its credentials are missing or were rejected. Check the key, or log in again",
  ],
  [/\b50[0234]\b|UNAVAILABLE|\bINTERNAL\b/, "the service is unavailable. Try again later"],
  [/\b404\b|NOT_FOUND|ModelNotFound/, "the model was not found. Check its name and the base URL"],
  [/fetch failed/, "the service could not be reached. Check the network and the base URL"],
];

export function findKnownCause(signs: string): string | undefined {
  return KNOWN_CAUSES.find(([sign]) => sign.test(signs))?.[1];
}

export function geminiError(signs: string): GuardedError {
  const cause = findKnownCause(signs) ?? "its message is withheld as untrusted";
  return new GuardedError("gemini_error", `Gemini reported an error: ${cause}.`);
}

/** The members of an error that can tell its cause, as one untrusted string. */
export function signsOf(error: Field): string {
  const details = error.isObject() ? ["type", "code", "status", "message"].map((key) => error.get(key)) : [error];
  return details.map(({ value }) => (typeof value === "object" ? "" : String(value))).join(" ");
}

export function reportedError(error: Field): GuardedError {
  return geminiError(signsOf(error));
}
