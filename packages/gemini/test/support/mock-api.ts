// An offline stand-in for the Gemini API: enough for the CLI to make one search or fetch.
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { Content, FunctionCall, Tool } from "@google/genai";
import { onTestFinished } from "vitest";
import { fetchReply, PAGE_TEXT, type Reply, reply, searchReply, type Wire } from "./replies.js";

export interface RequestBody {
  contents: Wire<Content>[];
  systemInstruction?: Wire<Content>;
  tools?: Wire<Tool>[];
}

export interface MockRequest {
  /** `agent` is the model that holds the tool; `search` and `fetch` are the tool's own requests. */
  kind: "agent" | "search" | "fetch" | "plain";
  path: string;
  headers: IncomingHttpHeaders;
  body: RequestBody;
  text: string;
}

export interface Scenario {
  /** What the pretend model calls. By default, what the prompt's `QUERY:` or `URL:` line asks for. */
  calls?(requested: FunctionCall): FunctionCall[];
  /** The reply to the tool's own request, given its query or URL. */
  grounded?(argument: string): Reply;
  /** An HTTP error for every request, or for the tool's own only. */
  status?: number;
  toolStatus?: number;
  hang?: boolean;
}

export interface MockApi {
  url: string;
  requests: MockRequest[];
}

const STATUS_NAMES: Readonly<Record<number, string>> = {
  400: "INVALID_ARGUMENT",
  403: "PERMISSION_DENIED",
  429: "RESOURCE_EXHAUSTED",
  500: "INTERNAL",
};

/** Listens on loopback until the test ends. */
export async function startMock(scenario: Scenario = {}): Promise<MockApi> {
  const requests: MockRequest[] = [];
  const server = createServer(async (incoming, response) => {
    const { url: path = "", headers } = incoming;
    const body = (await json(incoming)) as RequestBody;
    const text = body.contents.flatMap(({ parts = [] }) => parts.map((part) => part.text ?? "")).join("\n");
    const request = { kind: classify(path, body), path, headers, body, text };
    requests.push(request);
    if (!scenario.hang) respond(response, request, scenario);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}

function classify(path: string, { tools = [] }: RequestBody): MockRequest["kind"] {
  if (path.includes(":streamGenerateContent")) return "agent";
  if (tools.some((tool) => tool.googleSearch)) return "search";
  return tools.some((tool) => tool.urlContext) ? "fetch" : "plain";
}

function respond(response: ServerResponse, { kind, text }: MockRequest, scenario: Scenario): void {
  const send = (status: number, value: object): void => {
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
  };
  const code = scenario.status ?? (kind === "search" || kind === "fetch" ? scenario.toolStatus : undefined);
  if (code) {
    send(code, { error: { code, message: `Mock error ${code}.`, status: STATUS_NAMES[code] } });
  } else if (kind === "agent") {
    const event = `data: ${JSON.stringify(agentTurn(text, scenario))}\n\n`;
    response.writeHead(200, { "content-type": "text/event-stream" }).end(event);
  } else if (kind === "search") {
    send(200, (scenario.grounded ?? searchReply)(text));
  } else if (kind === "fetch") {
    send(200, (scenario.grounded ?? fetchReply)(/<authorized_urls>\s*(\S+)/.exec(text)?.[1] ?? ""));
  } else {
    // The CLI asks for a summary of a page that it downloaded itself.
    send(200, reply([{ text: PAGE_TEXT }]));
  }
}

function agentTurn(prompt: string, scenario: Scenario): Reply {
  const [, label, quoted = '""'] = /^(QUERY|URL): (".*")$/m.exec(prompt) ?? [];
  const argument: string = JSON.parse(quoted);
  const requested =
    label === "URL"
      ? { name: "web_fetch", args: { prompt: argument } }
      : { name: "google_web_search", args: { query: argument } };
  const calls = scenario.calls?.(requested) ?? [requested];
  return reply(
    calls.length > 0 ? calls.map(({ name, args }) => ({ functionCall: { name, args } })) : [{ text: "Done." }],
  );
}
