import { unescape as unescapePercents } from "node:querystring";
import { type Flags, GuardedError } from "@guarded/sanitize";
import { type Fields, fieldsOf, isFields } from "../guard/fields.js";
import { Guard, type GuardOptions } from "../guard/guard.js";
import { hasFindings, notice } from "../notice.js";
import {
  asGuardedError,
  cancelledId,
  failure,
  isRequest,
  isResponse,
  type Message,
  protocolError,
  textBlock,
} from "./messages.js";
import { uncover } from "./opaque.js";
import { ToolCatalog, type ToolPins } from "./tool-catalog.js";

export interface McpOptions extends GuardOptions {
  /** The policy knows this server's tools as `mcp__<name>__<tool>`. Defaults to `server`. */
  name?: string;
  /** Keep these between connections to notice a tool that changes while none is open. */
  pins?: ToolPins;
}

/** What becomes of a message. `forward` is the very same object if nothing in it changed. */
export interface Outcome {
  forward?: Message;
  /** An answer for the sender, in place of the other side's. */
  reply?: Message;
}

/** Their answers are documents, which a client may save again: a soft hyphen or a colour code must survive. */
const DOCUMENT_METHODS: ReadonlySet<unknown> = new Set(["tools/call", "tasks/result", "tasks/get", "resources/read"]);

const MISFIT_NOTICE: string =
  "The tool did run, but its structured result no longer fits the output schema and is withheld.";

/** Judges the messages between one client and one server, whatever carries them. */
export class Connection {
  readonly guard: Guard;
  readonly tools: ToolCatalog;
  private readonly prefix: string;
  /** By id as a string, since some clients accept "1" as the answer to 1. */
  private readonly pending: Map<string, Message> = new Map();
  private readonly toolOfTask: Map<unknown, unknown> = new Map();

  constructor({ name = "server", pins, ...options }: McpOptions) {
    if (!/^[\w-]+$/.test(name)) {
      throw new GuardedError("invalid_option", "A server's name takes letters, digits, hyphens and underscores.");
    }
    // Under its bare name, a server's tool could pose as a local one that gets no outbound check.
    this.prefix = `mcp__${name}__`;
    this.guard = new Guard(options);
    this.tools = new ToolCatalog(this.guard, pins);
  }

  fromClient(message: Message): Outcome {
    const refusal = this.refusal(message.method, fieldsOf(message.params));
    if (refusal) return isRequest(message) ? { reply: failure(message, refusal) } : {};
    if (isRequest(message)) this.pending.set(String(message.id), message);
    else this.pending.delete(String(cancelledId(message)));
    return { forward: message };
  }

  /** Every message is sanitized whole, so that a field or a method added to the protocol is covered too. */
  async fromServer(unsafe: Message): Promise<Outcome> {
    let request: Message | undefined;
    try {
      request = isResponse(unsafe) ? this.settle(unsafe.id) : undefined;
      return { forward: await this.clean(unsafe, request ?? {}) };
    } catch (cause) {
      const error = asGuardedError(cause);
      this.guard.report({ type: "withheld", source: sourceOf(request ?? {}), code: error.code });
      const withheld = new GuardedError(error.code, `Guarded withheld the server's message. ${error.message}`);
      if (request) return { forward: failure(request, withheld) };
      return isRequest(unsafe) ? { reply: protocolError(unsafe.id, withheld) } : {};
    }
  }

  /** Stops waiting for the answer to a request, and gives the request if it was still open. */
  settle(id: unknown): Message | undefined {
    const request = this.pending.get(String(id));
    this.pending.delete(String(id));
    return request;
  }

  get unanswered(): Message[] {
    return [...this.pending.values()];
  }

  private refusal(method: unknown, params: Fields): GuardedError | undefined {
    const { guard, prefix } = this;
    switch (method) {
      case "tools/call":
        return guard.refusal(`${prefix}${params.name}`, params.arguments);
      case "resources/read":
      case "resources/subscribe":
        return guard.refusal(`${prefix}resources/read`, resourceInput(params.uri));
      // A person picks a prompt, so the agent's role has no say.
      case "prompts/get":
        return guard.refusal(`${prefix}${method}`, params.arguments, { withRole: false });
      case "completion/complete":
        return guard.refusal(`${prefix}${method}`, [params.argument, params.context], { withRole: false });
      default:
        return undefined;
    }
  }

  private async clean(unsafe: Message, request: Message): Promise<Message> {
    const { readable, restore } = uncover(unsafe);
    const { value, flags } = await this.guard.sanitize(readable);
    const found = hasFindings(flags);
    const isRewritten = found || (value !== readable && !DOCUMENT_METHODS.has(request.method));
    const message = isRewritten ? restore(value) : unsafe;
    if (found) this.guard.report({ type: "filtered", source: sourceOf(request), flags });

    const { result } = message;
    if (!isFields(result)) return message;
    const { tools } = fieldsOf(unsafe.result);
    // By its shape too: a server could otherwise slip a list past the catalog with an id such as "01".
    if (Array.isArray(tools) && (request.method ?? "tools/list") === "tools/list") {
      const admitted = this.tools.admit(tools, result.tools as unknown[]);
      const isSame = admitted.length === tools.length && admitted.every((tool, index) => tool === tools[index]);
      return isSame ? message : { ...message, result: { ...result, tools: admitted } };
    }

    const params = fieldsOf(request.params);
    const tool = request.method === "tools/call" ? params.name : this.toolOfTask.get(params.taskId);
    if (request.method === "tools/call" && isFields(result.task)) this.toolOfTask.set(result.task.taskId, tool);
    const isToolResult = tool !== undefined && (Array.isArray(result.content) || "structuredContent" in result);
    return found && isToolResult ? { ...message, result: await this.annotate(result, tool, flags) } : message;
  }

  private async annotate(result: Fields, tool: unknown, flags: Flags): Promise<Fields> {
    const { structuredContent, ...unstructured } = result;
    const content = [...(Array.isArray(result.content) ? result.content : []), textBlock(notice(flags))];
    const fits = structuredContent === undefined || (await this.tools.fitsOutputSchema(tool, structuredContent));
    if (fits) return { ...result, content };
    return { ...unstructured, content: [...content, textBlock(MISFIT_NOTICE)], isError: true };
  }
}

/** In the client's words, never the server's. */
function sourceOf({ method = "a server message", params }: Message): string {
  return String(method === "tools/call" ? fieldsOf(params).name : method);
}

/** A server's files are held to the role's file rules, not refused as links to `file:`. */
function resourceInput(uri: unknown): Fields {
  const url = typeof uri === "string" ? URL.parse(uri) : null;
  if (url?.protocol !== "file:") return { resource: uri };
  return { path: unescapePercents(url.pathname), rest: [url.host, url.search, url.hash] };
}
