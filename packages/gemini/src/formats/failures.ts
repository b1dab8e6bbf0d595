import { GuardedError } from "@guarded/sanitize";
import type { Field } from "./field.js";

export function malformed(fault: string): GuardedError {
  return new GuardedError("malformed_output", `Gemini's output is malformed: ${fault}.`);
}

export function searchFailed(cause: string): GuardedError {
  return new GuardedError("search_failed", `The search failed: ${cause}.`);
}

export function searchNotRun(wasAttempted: boolean): GuardedError {
  const cause = wasAttempted ? "The search tool was refused or failed" : "The output shows no run of the search tool";
  return new GuardedError("search_not_run", `${cause}, so the answer is not a search result.`);
}

/** Gemini's message can hold text from a web page, so it only chooses among causes in our own words. */
const KNOWN_CAUSES: readonly [sign: RegExp, cause: string][] = [
  [/FatalTurnLimitedError/, "it reached its turn limit before answering"],
  [/\b429\b|RESOURCE_EXHAUSTED|quota/i, "a rate limit or quota was reached"],
  [/\b(?:41|401|403)\b|UNAUTHENTICATED|PERMISSION_DENIED|API key/i, "its credentials are missing or were rejected"],
  [/\b50[0234]\b|UNAVAILABLE/, "the service is unavailable"],
];

export function reportedError(error: Field): GuardedError {
  const details = error.isObject() ? ["type", "code", "status", "message"].map((key) => error.get(key)) : [error];
  const signs = details.map(({ value }) => (typeof value === "object" ? "" : String(value))).join(" ");
  const cause = KNOWN_CAUSES.find(([sign]) => sign.test(signs))?.[1] ?? "its message is withheld as untrusted";
  return new GuardedError("gemini_error", `Gemini reported an error: ${cause}.`);
}
