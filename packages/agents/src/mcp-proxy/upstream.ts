import type { GuardedError } from "@guarded/sanitize";
import type { Message } from "../mcp/messages.js";

export interface StdioServer {
  command: readonly string[];
}

export interface HttpServer {
  url: string;
  headers?: Readonly<Record<string, string>>;
}

/** How long a server may go on answering after the client has left. */
export const GRACE_MILLISECONDS: number = 5_000;

/** The server's side of the proxy. */
export interface Upstream {
  /** `line` is the JSON of the messages: one, or a batch. */
  send(line: string, messages: readonly Message[]): Promise<void>;
  /** The client has no more to say. */
  finish(): void;
  /** Ends the server without waiting for its answers. */
  stop(): void;
  /** Gives the exit code, once all that the server wrote has been handled. */
  ended: Promise<number>;
}

export interface UpstreamEvents {
  line(unsafe: string): Promise<void>;
  log(unsafe: string): Promise<void>;
  /** This request will get no answer, unless it has had one. */
  lost(request: Message, error: GuardedError): Promise<void>;
}
