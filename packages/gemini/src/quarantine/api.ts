import { GuardedError } from "@guarded/sanitize";
import { geminiError, malformed } from "../formats/failures.js";
import { Field } from "../formats/field.js";
import { noSandbox } from "./cli/sandbox.js";
import { READER_INSTRUCTIONS, taskLine } from "./prompts.js";
import { readCapped } from "./read-capped.js";
import type { Job, Outcome } from "./types.js";

/** The part of `generateContent`'s body that is used. */
export interface ApiRequest {
  systemInstruction: { parts: { text: string }[] };
  contents: { role: "user"; parts: { text: string }[] }[];
  tools: ({ googleSearch: Record<string, never> } | { urlContext: Record<string, never> })[];
}

const DEFAULT_BASE_URL = "https://generativelanguage.googleapis.com";
const DEFAULT_MODEL = "gemini-flash-latest";
const UNSANDBOXED = "the API backend starts no local process";

/** One request, whose only tool runs on Google's side. */
export async function askApi(job: Job): Promise<Outcome> {
  const { env, model = DEFAULT_MODEL, signal } = job;
  const key = env.GEMINI_API_KEY?.trim() ?? "";
  if (!/^[!-~]+$/.test(key)) {
    throw new GuardedError("missing_credentials", "The API backend needs a key: set GEMINI_API_KEY to a valid one.");
  }
  if (job.requireSandbox) throw noSandbox(UNSANDBOXED);

  const base = (env.GOOGLE_GEMINI_BASE_URL || DEFAULT_BASE_URL).replace(/\/$/, "");
  const { status, body } = await post(`${base}/v1beta/models/${model}:generateContent`, {
    headers: { "content-type": "application/json", "x-goog-api-key": key },
    body: JSON.stringify(requestBody(job)),
    signal,
  });
  // A wrong key is a 400 that only its message tells apart. The other statuses speak for themselves.
  if (status !== 200) throw geminiError(status === 400 ? body : String(status));
  const response = Field.parse(body, "response");
  if (!response?.isObject()) throw malformed("the API's response is not a JSON object");
  return { response: body, unsandboxed: UNSANDBOXED };
}

export function requestBody({ tool, argument }: Pick<Job, "tool" | "argument">): ApiRequest {
  const isSearch = tool.action === "search";
  // The query alone, and the URL in these tags, are what the CLI's own tools send.
  const text = isSearch ? argument : `${taskLine(tool, argument)}\n<authorized_urls>\n${argument}\n</authorized_urls>`;
  return {
    systemInstruction: { parts: [{ text: READER_INSTRUCTIONS[tool.action] }] },
    contents: [{ role: "user", parts: [{ text }] }],
    tools: [isSearch ? { googleSearch: {} } : { urlContext: {} }],
  };
}

async function post(url: string, init: RequestInit): Promise<{ status: number; body: string }> {
  try {
    // A redirect would take the key's header along to another host.
    const response = await fetch(url, { ...init, method: "POST", redirect: "error" });
    const stream = response.body as AsyncIterable<Uint8Array> | null;
    return { status: response.status, body: stream ? await readCapped(stream) : "" };
  } catch (error) {
    throw error instanceof GuardedError ? error : geminiError("fetch failed");
  }
}
