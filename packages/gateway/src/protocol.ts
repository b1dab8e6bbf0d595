import { GuardedError } from "@guarded/sanitize";

/*
 * The socket speaks HTTP, and answers in JSON.
 *
 *   GET  /request?repo                 an Offer: what need not be sent
 *   POST /request?repo&task&sha&user   with a git pack, which is a bundle without ref names: a Receipt
 *   GET  /status?id, or ?repo&task     a RequestStatus
 */

export interface Offer {
  /** Recent commits of the base branch. */
  known: string[];
  max_bytes: number;
}

export interface Refusal {
  error: { code: string; message: string };
}

export function tooLarge(maxBytes: number): GuardedError {
  return new GuardedError("request_too_large", `The commits are too large: the limit is ${maxBytes} bytes.`);
}
