import type { Readable, Writable } from "node:stream";
import { GuardedError } from "@guarded/sanitize";
import { Connection, type McpOptions, type Outcome } from "../mcp/connection.js";
import { asGuardedError, type Message, protocolError } from "../mcp/messages.js";
import { type Frame, readFrame } from "./frame.js";
import { eachLine, writeLine } from "./lines.js";
import { startStdio } from "./stdio-upstream.js";
import type { HttpServer, StdioServer, Upstream, UpstreamEvents } from "./upstream.js";

export interface ProxyOptions extends McpOptions {
  /** The client's side. These default to this process's standard streams. */
  input?: Readable;
  output?: Writable;
  /** Gets the server's own log, sanitized. */
  log?: Writable;
  /** Ends the server, and then the proxy. */
  signal?: AbortSignal;
}

type Send = Upstream["send"];

const PARSE_ERROR: string = JSON.stringify({
  jsonrpc: "2.0",
  id: null,
  error: { code: -32700, message: "The line is not a JSON-RPC 2.0 message." },
});

/** Stands between a client on stdio and a server until either ends. Gives the server's exit code. */
export async function runProxy(server: StdioServer | HttpServer, options: ProxyOptions = {}): Promise<number> {
  const { input = process.stdin, output = process.stdout, log = process.stderr, signal, ...mcpOptions } = options;
  const connection = new Connection(mcpOptions);
  const toClient = (line: string): Promise<void> => writeLine(output, line);
  const toServer: Send = (line, messages) => upstream.send(line, messages);

  const events: UpstreamEvents = {
    async line(unsafe) {
      const frame = readFrame(unsafe);
      // Servers print banners to the wrong stream.
      if (!frame) return events.log(unsafe);
      const outcomes: Outcome[] = [];
      for (const message of frame.messages) outcomes.push(await connection.fromServer(message));
      // A server that is busy writing may not read, so waiting for it here could stop both.
      await deliver(frame, outcomes, toClient, async (line, messages) => void toServer(line, messages));
    },
    async log(unsafe) {
      const clean = await connection.guard.sanitize(unsafe).catch(() => undefined);
      if (clean) await writeLine(log, clean.value);
    },
    async lost({ id }, error) {
      if (connection.settle(id)) await toClient(JSON.stringify(protocolError(id, error)));
    },
  };
  const upstream: Upstream =
    "url" in server
      ? new (await import("./http-upstream.js")).HttpUpstream(server, events, connection.tools)
      : await startStdio(server, events);

  async function fromClient(line: string): Promise<void> {
    const frame = readFrame(line);
    if (!frame) return toClient(PARSE_ERROR);
    const outcomes = frame.messages.map((message) => connection.fromClient(message));
    await deliver(frame, outcomes, toServer, toClient);
  }

  let inputError: GuardedError | undefined;
  const stop = (): void => upstream.stop();
  output.on("error", stop);
  signal?.addEventListener("abort", stop);
  if (signal?.aborted) stop();
  eachLine(input, fromClient).then(
    () => upstream.finish(),
    (error: unknown) => {
      inputError = asGuardedError(error);
      stop();
    },
  );

  let reason = new GuardedError("server_ended", "The server ended before it answered.");
  try {
    const exitCode = await upstream.ended;
    if (inputError) throw inputError;
    return exitCode;
  } catch (error) {
    reason = asGuardedError(error);
    throw reason;
  } finally {
    input.destroy();
    signal?.removeEventListener("abort", stop);
    for (const request of connection.unanswered) await events.lost(request, reason);
  }
}

async function deliver(frame: Frame, outcomes: readonly Outcome[], onward: Send, back: Send): Promise<void> {
  const replies = outcomes.flatMap(({ reply }): Message[] => (reply ? [reply] : []));
  const forwards = outcomes.flatMap(({ forward }): Message[] => (forward ? [forward] : []));
  if (replies.length > 0) await back(frame.write(replies), replies);
  if (forwards.length > 0) await onward(frame.write(forwards), forwards);
}
