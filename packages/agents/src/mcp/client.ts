import { GuardedError } from "@guarded/sanitize";
import { Connection, type McpOptions } from "./connection.js";
import type { Message } from "./messages.js";

/** What the clients of both major versions of the official SDK have in common. */
interface McpClient {
  connect(transport: never, ...rest: never[]): Promise<void>;
  readonly transport?: unknown;
}

interface Handlers {
  onmessage?(message: Message, extra?: unknown): void;
  onerror?(error: unknown): void;
  onclose?(): void;
}

interface Transport extends Handlers {
  send(message: Message, options?: unknown): Promise<void>;
}

/** Guards every connection that this client makes from now on, and returns the client. */
export function guardClient<Client extends McpClient>(client: Client, options: McpOptions = {}): Client {
  if (client.transport !== undefined) {
    throw new GuardedError("already_connected", "Guard the client before it connects: the server has spoken already.");
  }
  const shared: McpOptions = { pins: new Map<string, string>(), ...options };
  // A mistake in the options shows here, and not at the first connection.
  new Connection(shared);
  const connect = client.connect.bind(client);
  client.connect = (transport, ...rest) => connect(guardTransport(transport, shared) as never, ...rest);
  return client;
}

/** A stand-in that keeps the transport's class and other members, by which the SDK tells stdio from HTTP. */
function guardTransport(transport: Transport, options: McpOptions): Transport {
  const connection = new Connection(options);
  const { onmessage, onerror, onclose } = transport;
  const cleanError = (unsafe: unknown): Promise<unknown> => connection.guard.error("transport", unsafe);

  // Checks take different times, and the client must get events in the order they came.
  let queue: Promise<unknown> = Promise.resolve();
  function inTurn(step: () => unknown): void {
    queue = queue
      .then(step)
      .catch((error: unknown) => own.onerror?.(error))
      .catch(() => {});
  }

  const own: Transport & { constructor: unknown } = {
    onmessage,
    onerror,
    onclose,
    async send(message, sendOptions) {
      const { forward, reply } = connection.fromClient(message);
      if (reply) inTurn(() => own.onmessage?.(reply));
      if (!forward) return;
      await transport.send(forward, sendOptions).catch(async (unsafe: unknown) => {
        if (message.method !== undefined) connection.settle(message.id);
        // An HTTP error quotes the body of the response.
        throw await cleanError(unsafe);
      });
    },
    // Over stdio, the SDK gets the server's instructions from a second transport of the same class.
    constructor: new Proxy(transport.constructor, {
      construct: (original, args) => guardTransport(Reflect.construct(original, args), options),
    }),
  };

  transport.onmessage = (unsafe, extra) =>
    inTurn(async () => {
      const { forward, reply } = await connection.fromServer(unsafe);
      if (forward) own.onmessage?.(forward, extra);
      if (reply) await transport.send(reply);
    });
  transport.onerror = (unsafe) => inTurn(async () => own.onerror?.(await cleanError(unsafe)));
  transport.onclose = () => inTurn(() => own.onclose?.());

  return new Proxy(transport, {
    get(target, key) {
      if (Object.hasOwn(own, key)) return Reflect.get(own, key);
      const member: unknown = Reflect.get(target, key);
      if (typeof member !== "function") return member;
      // A client that has awaited `close` expects to have heard `onclose`.
      if (key === "close") return () => Promise.resolve(member.call(target)).then(() => queue);
      return member.bind(target);
    },
    set: (target, key, value) => Reflect.set(Object.hasOwn(own, key) ? own : target, key, value),
  });
}
