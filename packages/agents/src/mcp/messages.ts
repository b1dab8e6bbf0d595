import { GuardedError } from "@guarded/sanitize";
import { type Fields, fieldsOf } from "../guard/fields.js";

/** One JSON-RPC message. Nothing about its shape is assumed. */
export type Message = Fields;

const INTERNAL_ERROR: number = -32603;

export function isRequest(message: Message): boolean {
  return typeof message.method === "string" && message.id !== undefined;
}

export function isResponse(message: Message): boolean {
  return message.method === undefined && message.id !== undefined;
}

/** From revision 2026-07-28 on there is no session, and each request names its revision. */
export function isStateless(request: Message): boolean {
  return "io.modelcontextprotocol/protocolVersion" in fieldsOf(fieldsOf(request.params)._meta);
}

/** The id of the request that this message cancels, if it cancels one. */
export function cancelledId(message: Message): unknown {
  return message.method === "notifications/cancelled" ? fieldsOf(message.params).requestId : undefined;
}

export function textBlock(text: string): Fields {
  return { type: "text", text };
}

/** A tool call fails with a result, which the model reads. Any other request fails with a protocol error. */
export function failure(request: Message, error: GuardedError): Message {
  if (request.method !== "tools/call") return protocolError(request.id, error);
  const result = { content: [textBlock(describe(error))], isError: true };
  return {
    jsonrpc: "2.0",
    id: request.id,
    result: isStateless(request) ? { ...result, resultType: "complete" } : result,
  };
}

export function protocolError(id: unknown, error: GuardedError): Message {
  return { jsonrpc: "2.0", id, error: { code: INTERNAL_ERROR, message: describe(error) } };
}

/** Any other error's message may quote the server. */
export function asGuardedError(error: unknown): GuardedError {
  return error instanceof GuardedError ? error : new GuardedError("check_failed", "The message could not be checked.");
}

function describe({ message, code }: GuardedError): string {
  return `${message} (${code})`;
}
