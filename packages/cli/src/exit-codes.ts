import { GuardedError } from "@guarded/sanitize/url/core";
import { printNotice } from "./output.js";

export const EXIT = { done: 0, failed: 1, usage: 2, lacking: 3, denied: 4, verdictReached: 5, timedOut: 124 } as const;

/** By `GuardedError` code. Any other error is a failure at run time. */
const EXIT_BY_ERROR: ReadonlyMap<string, number> = new Map([
  ["invalid_usage", EXIT.usage],
  ["invalid_query", EXIT.usage],
  ["invalid_config", EXIT.usage],
  ["invalid_rule", EXIT.usage],
  ["invalid_corpus", EXIT.usage],
  ["unreadable_file", EXIT.usage],
  ["search_not_run", EXIT.denied],
  ["detector_timeout", EXIT.timedOut],
  ["invalid_option", EXIT.usage],
  ["invalid_url", EXIT.usage],
  ["private_address", EXIT.denied],
  ["unsafe_redirect", EXIT.denied],
  ["fetch_timeout", EXIT.timedOut],
  ["unsupported_node", EXIT.lacking],
  ["gemini_not_found", EXIT.lacking],
  ["unsupported_gemini", EXIT.lacking],
  ["missing_credentials", EXIT.lacking],
  ["sandbox_unavailable", EXIT.lacking],
  ["cannot_start", EXIT.lacking],
  ["fetch_not_run", EXIT.denied],
  ["url_mismatch", EXIT.denied],
  ["timed_out", EXIT.timedOut],
  ["unknown_role", EXIT.usage],
  ["denied_by_policy", EXIT.denied],
  ["invalid_argument", EXIT.usage],
  ["sha_mismatch", EXIT.usage],
  ["unsafe_permissions", EXIT.usage],
  ["not_gateway_user", EXIT.denied],
  ["invalid_baseline", EXIT.usage],
]);

/** Prints the failure and gives its exit code. */
export function reportFailure(error: unknown): number {
  if (!(error instanceof GuardedError)) {
    printNotice("An unexpected error occurred. Its message is withheld because it may quote the input.");
    return EXIT.failed;
  }
  printNotice(`${error.message} (${error.code})`);
  return EXIT_BY_ERROR.get(error.code) ?? EXIT.failed;
}
