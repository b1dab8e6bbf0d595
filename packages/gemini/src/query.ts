import { GuardedError, sanitize } from "@guarded/sanitize";
import { MAX_QUERY_LENGTH, MAX_REPORTED_QUERY_LENGTH } from "./limits.js";

const LINE_BREAK = /[\n\v\f\r\u0085\u2028\u2029]/;

/** Throws `invalid_query` unless the query can be sent, and printed back, exactly as it is. */
export function checkQuery(query: string): void {
  const fault = findFault(query);
  if (fault) throw new GuardedError("invalid_query", `The query ${fault}.`);
}

function findFault(query: string): string | undefined {
  if (typeof query !== "string") return "must be a string";
  if (query.trim() === "") return "is empty";
  if (query.length > 2 * MAX_QUERY_LENGTH || [...query].length > MAX_QUERY_LENGTH) {
    return `is longer than ${MAX_QUERY_LENGTH} characters`;
  }
  if (LINE_BREAK.test(query)) return "holds a line break";
  // The core removes a leading byte order mark without raising the flag.
  if (query.startsWith("\uFEFF") || sanitize(query).flags.had_invisible_chars) {
    return "holds invisible or control characters";
  }
  return undefined;
}

/** Compares without regard to case, width and spacing. */
export function isSameQuery(query: string, reported: string): boolean {
  if (query === reported) return true;
  // Normalizing a long run of combining marks takes quadratic time.
  return reported.length <= MAX_REPORTED_QUERY_LENGTH && comparable(query) === comparable(reported);
}

function comparable(query: string): string {
  // Spaces go altogether, since they are optional between Japanese words. Upper case joins "ß" with "ss".
  return query.normalize("NFKC").toLowerCase().toUpperCase().replace(/\s+/g, "");
}
