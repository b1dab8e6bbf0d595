import { setTimeout as sleep } from "node:timers/promises";
import { GuardedError } from "@guarded/sanitize";
import { type JSONRPCMessage, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { fieldsOf } from "../guard/fields.js";
import { cancelledId, isRequest, isResponse, isStateless, type Message } from "../mcp/messages.js";
import type { ToolCatalog } from "../mcp/tool-catalog.js";
import { MAX_MESSAGE_BYTES, tooLarge } from "./lines.js";
import { parameterHeaders } from "./parameter-headers.js";
import { GRACE_MILLISECONDS, type HttpServer, type Upstream, type UpstreamEvents } from "./upstream.js";

/** Other network errors may pass, and fail only their own request. */
const GONE: ReadonlySet<unknown> = new Set(["ECONNREFUSED", "ENOTFOUND"]);
const FAREWELL_MILLISECONDS: number = 1_000;

interface OpenRequest {
  request: Message;
  abort: AbortController;
}

export class HttpUpstream implements Upstream {
  readonly ended: Promise<number>;
  private readonly transport: StreamableHTTPClientTransport;
  private readonly open: Map<unknown, OpenRequest> = new Map();
  private readonly started: Promise<void>;
  private end: (error?: GuardedError) => void = () => {};
  private queue: Promise<void> = Promise.resolve();
  private received: number = 0;
  private isFinishing: boolean = false;

  constructor(
    server: HttpServer,
    private readonly events: UpstreamEvents,
    private readonly tools: ToolCatalog,
  ) {
    this.transport = new StreamableHTTPClientTransport(readUrl(server.url), {
      requestInit: { headers: readHeaders(server.headers) },
      fetch: (url, init) => this.fetch(url, init),
    });
    this.transport.onmessage = (message) => this.receive(message);
    this.started = this.transport.start();
    this.ended = new Promise<GuardedError | undefined>((resolve) => {
      this.end = resolve;
    }).then((error) => this.close(error));
  }

  async send(_line: string, messages: readonly Message[]): Promise<void> {
    await this.started;
    for (const message of messages) {
      const cancelled = this.open.get(cancelledId(message));
      if (cancelled) this.forget(cancelled.request.id);
      // Without a session, closing a request's stream is what cancels it.
      if (cancelled && isStateless(cancelled.request)) cancelled.abort.abort();
      else if (isRequest(message) && message.method !== "initialize") void this.post(message);
      // Requests run side by side, but must not overtake the handshake or a notification.
      else await this.post(message);
    }
  }

  finish(): void {
    this.isFinishing = true;
    if (this.open.size === 0) this.end();
    else setTimeout(() => this.end(), GRACE_MILLISECONDS).unref();
  }

  stop(): void {
    this.end();
  }

  private async post(message: Message): Promise<void> {
    const abort = new AbortController();
    if (isRequest(message)) this.open.set(message.id, { request: message, abort });
    const { name, arguments: input } = fieldsOf(message.params);
    const hasHeaders = message.method === "tools/call" && isStateless(message);
    try {
      await this.transport.send(message as JSONRPCMessage, {
        requestSignal: abort.signal,
        headers: Object.fromEntries(hasHeaders ? parameterHeaders(this.tools.definition(name).inputSchema, input) : []),
        onRequestStreamEnd: () => this.lose(message, "The server ended its response without an answer."),
      });
    } catch (error) {
      // The error's own message quotes the response.
      const { status } = fieldsOf(fieldsOf(error).data);
      this.lose(
        message,
        typeof status === "number" ? `The server answered with HTTP ${status}.` : "The request failed.",
      );
    }
  }

  private receive(message: Message): void {
    this.received++;
    const { protocolVersion } = fieldsOf(message.result);
    if (typeof protocolVersion === "string" && this.open.get(message.id)?.request.method === "initialize") {
      this.transport.setProtocolVersion(protocolVersion);
    }
    this.inTurn(() => this.events.line(JSON.stringify(message)));
    if (isResponse(message)) this.forget(message.id);
  }

  private lose(message: Message, reason: string): void {
    if (this.open.get(message.id)?.request !== message) return;
    this.inTurn(() => this.events.lost(message, new GuardedError("request_failed", reason)));
    this.forget(message.id);
  }

  private forget(id: unknown): void {
    this.open.delete(id);
    if (this.isFinishing && this.open.size === 0) this.end();
  }

  private inTurn(step: () => Promise<void>): void {
    this.queue = this.queue
      .then(step)
      .catch(() => this.end(new GuardedError("check_failed", "A message was unreadable.")));
  }

  /** Notices that the server has gone, on a request or when its event stream reconnects, and limits what it sends. */
  private async fetch(url: string | URL, init?: RequestInit): Promise<Response> {
    const response = await fetch(url, init).catch((error: Error) => {
      const { code } = fieldsOf(error.cause);
      if (GONE.has(code)) this.end(new GuardedError("server_unreachable", `The server cannot be reached: ${code}.`));
      throw error;
    });
    if (response.status === 404 && init?.method === "POST" && this.transport.sessionId !== undefined) {
      this.end(new GuardedError("session_ended", "The server has ended the session."));
    }
    return this.limit(response);
  }

  /** An event stream has no end, so the count starts again with each message. */
  private limit(response: Response): Response {
    let [bytes, received] = [0, this.received];
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, output) => {
        bytes = (received === this.received ? bytes : 0) + chunk.length;
        received = this.received;
        if (bytes > MAX_MESSAGE_BYTES) this.end(tooLarge());
        else output.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(counter), response);
  }

  private async close(error: GuardedError | undefined): Promise<number> {
    this.open.clear();
    if (!error) {
      const farewell = this.transport.terminateSession().catch(() => {});
      await Promise.race([farewell, sleep(FAREWELL_MILLISECONDS, undefined, { ref: false })]);
    }
    await this.transport.close();
    await this.queue;
    if (error) throw error;
    return 0;
  }
}

function readUrl(written: string): URL {
  const url = URL.parse(written);
  if (url && /^https?:$/.test(url.protocol) && url.username + url.password === "") return url;
  throw new GuardedError("invalid_url", "The server's URL must be http or https, without a user name or password.");
}

function readHeaders(headers: HttpServer["headers"]): Headers {
  try {
    return new Headers(headers);
  } catch {
    throw new GuardedError("invalid_option", "A header's name or value is not valid in HTTP.");
  }
}
