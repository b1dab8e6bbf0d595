import { GuardedError } from "@guarded/sanitize";

/*
 * The socket speaks HTTP, and answers in JSON.
 *
 *   GET  /request?repo&has&has...      an Offer: what need not be sent
 *   POST /request?repo&task&sha&user   with a git pack, which is a bundle without ref names: a Receipt
 *   GET  /status?id, or ?repo&task     a RequestStatus
 */

export interface Offer {
  /** Those of the commits named by `has` that the gateway has too. */
  known: string[];
  max_bytes: number;
}

export interface Refusal {
  error: { code: string; message: string };
}

export function tooLarge(maxBytes: number): GuardedError {
  return new GuardedError("request_too_large", `The commits are too large: the limit is ${maxBytes} bytes.`);
}
