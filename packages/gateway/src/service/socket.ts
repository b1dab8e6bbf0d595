import { once } from "node:events";
import { chmod, lstat, mkdir, rm } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import { dirname } from "node:path";
import type { Duplex } from "node:stream";
import { GuardedError } from "@guarded/sanitize";
import { describeFailure, type Failure, systemCode } from "../errors.js";
import { isListening } from "../is-listening.js";
import type { Refusal } from "../protocol.js";
import { gatewayBusy } from "./intake.js";

export interface SocketOptions {
  path: string;
  timeoutMs: number;
  answer(message: IncomingMessage): Promise<object>;
  onRefusal(failure: Failure, url?: string): void;
}

const MAX_CONNECTIONS: number = 512;
/** Time for a sender to read its refusal. Closing on unread input would reset the connection first. */
const LINGER_MS: number = 1_000;

const HTTP_STATUS: Readonly<Record<string, number>> = {
  unknown_operation: 404,
  request_timeout: 408,
  request_too_large: 413,
  too_many_pending: 429,
  internal_error: 500,
  database_error: 500,
  gateway_busy: 503,
};

/** Listens for workers. Gives a function that stops listening and waits for the requests in hand. */
export async function listen({ path, timeoutMs, answer, onRefusal }: SocketOptions): Promise<() => Promise<void>> {
  const connections = new Set<Duplex>();
  const inHand = new Map<Duplex, { url?: string; done: Promise<void> }>();
  const refuse = (connection: Duplex, error: unknown): void => {
    if (connection.writableEnded) return;
    const failure = describeFailure(error);
    onRefusal(failure, inHand.get(connection)?.url);
    const refusal: Refusal = { error: { code: failure.code, message: failure.message } };
    respond(connection, HTTP_STATUS[failure.code] ?? 400, refusal);
  };

  const timing = { requestTimeout: timeoutMs, headersTimeout: timeoutMs, connectionsCheckingInterval: 250 };
  const server = createServer({ ...timing, requireHostHeader: false }, (message) => {
    const connection = message.socket;
    // One request a connection, so that the limit on connections limits the work too.
    if (inHand.has(connection) || connection.writableEnded) return;
    const done = answer(message)
      .then((result) => respond(connection, 200, result))
      .catch((error: unknown) => refuse(connection, error === message.errored ? malformed() : error))
      .finally(() => {
        inHand.delete(connection);
        message.resume();
      });
    inHand.set(connection, { url: message.url, done });
  });
  // Without this, Node drops the answer to a sender that closes its side after sending, as socat and nc do.
  Object.assign(server, { httpAllowHalfOpen: true });
  server.on("connect", (_, connection) => refuse(connection.on("error", () => {}).resume(), malformed()));
  server.on("connection", (connection) => {
    connections.add(connection.on("close", () => connections.delete(connection)));
    if (connections.size > MAX_CONNECTIONS) refuse(connection, gatewayBusy());
  });
  server.on("clientError", (error, connection) => {
    if (systemCode(error) !== "ERR_HTTP_REQUEST_TIMEOUT") return refuse(connection, malformed());
    refuse(connection, new GuardedError("request_timeout", `The request did not arrive within ${timeoutMs} ms.`));
  });
  // Past this, not even a refusal is worth a file descriptor.
  server.maxConnections = MAX_CONNECTIONS + 256;
  await bind(server, path);

  return async () => {
    const closed = once(server.close(), "close");
    for (const connection of connections) connection.end().destroy();
    await Promise.all([closed, ...[...inHand.values()].map(({ done }) => done)]);
  };
}

/** Written by hand, because input that does not parse has no response object. */
function respond(connection: Duplex, status: number, result: object): void {
  if (connection.writableEnded) return;
  const body = `${JSON.stringify(result)}\n`;
  const headers = `Content-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}\r\nConnection: close`;
  connection.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headers}\r\n\r\n${body}`);
  setTimeout(() => connection.destroy(), LINGER_MS).unref();
}

function malformed(): GuardedError {
  return new GuardedError("malformed_request", "The request is malformed or incomplete. Use guarded gateway request.");
}

async function bind(server: Server, path: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o750 });
    const existing = await lstat(path).catch(() => undefined);
    if (existing?.isSocket() && !(await isListening(path))) await rm(path);
    await once(server.listen(path), "listening");
    // As with PostgreSQL's socket, it is the folder that decides who may connect.
    await chmod(path, 0o666);
  } catch (error) {
    server.close();
    throw new GuardedError("socket_unavailable", `Cannot listen on ${path}: ${systemCode(error)}.`);
  }
}
