import { isFields } from "../guard/fields.js";
import type { Message } from "../mcp/messages.js";

/** One line of the protocol: a message, or a batch of them. */
export interface Frame {
  messages: readonly Message[];
  /** The line for these messages. If they are the frame's own it is the original, whose numbers stay as written. */
  write(messages: readonly Message[]): string;
}

export function readFrame(line: string): Frame | undefined {
  let parsed: unknown;
  try {
    parsed = JSON.parse(line);
  } catch {
    return undefined;
  }
  const isBatch = Array.isArray(parsed);
  const own: unknown[] = Array.isArray(parsed) ? parsed : [parsed];
  if (own.length === 0 || !own.every((item): item is Message => isFields(item) && item.jsonrpc === "2.0")) {
    return undefined;
  }

  function write(messages: readonly Message[]): string {
    const written = JSON.stringify(isBatch ? messages : messages[0]);
    const isSame = messages.length === own.length && messages.every((message, index) => message === own[index]);
    if (!isSame || written === line) return written;
    // Of a repeated key only the last value was checked, and another parser may take the first.
    // Some readers end a line at a carriage return.
    return countQuotes(line) === countQuotes(written) && !line.includes("\r") ? line : written;
  }
  return { messages: own, write };
}

/** Those that open or close a string. */
function countQuotes(json: string): number {
  let count = 0;
  for (let at = 0; at < json.length; at++) {
    if (json[at] === "\\") at++;
    else if (json[at] === '"') count++;
  }
  return count;
}
