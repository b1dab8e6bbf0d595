import { type Fields, isFields } from "../guard/fields.js";
import type { Message } from "./messages.js";

/** The keys under which the protocol nests content. `structuredContent` is not one: a model reads all of it as text. */
const CONTAINERS: readonly string[] = ["result", "params", "messages", "content", "contents", "resource"];
/** A client hands these back without reading them. */
const TOKENS: readonly string[] = ["nextCursor", "requestState"];
const TEXT_TYPE: RegExp = /^text\/|[/+](?:json|xml|yaml|x-yaml|javascript)\b/i;
const NOT_BASE64: RegExp = /[^A-Za-z\d+/=\r\n]/;

export interface Uncovered {
  /** The message as the sanitizer should see it: without tokens and media, and with encoded text decoded. */
  readable: Message;
  /** Turns the sanitized form of `readable` back into a message. */
  restore(clean: Message): Message;
}

export function uncover(message: Message): Uncovered {
  // The sanitizer passes a symbol on as it is, and a server cannot write one.
  const hidden = new Map<unknown, { original: string; decoded: string | undefined }>();

  function hide(original: string, decoded?: string): unknown[] {
    const handle = Symbol();
    hidden.set(handle, { original, decoded });
    return [handle, decoded];
  }

  const readable = mapHolders(message, (holder) => {
    const key = holder.type === "image" || holder.type === "audio" ? "data" : "blob";
    const { [key]: encoded, mimeType } = holder;
    if (typeof encoded === "string" && !NOT_BASE64.test(encoded)) {
      const isText = key === "blob" && TEXT_TYPE.test(String(mimeType));
      holder[key] = hide(encoded, isText ? Buffer.from(encoded, "base64").toString() : undefined);
    }
  });
  if (isFields(readable.result)) {
    const { result } = readable;
    for (const key of TOKENS) if (typeof result[key] === "string") result[key] = hide(result[key]);
  }

  function reveal(holder: Fields): void {
    for (const key of ["data", "blob", ...TOKENS]) {
      const value = holder[key];
      const entry = Array.isArray(value) && hidden.get(value[0]);
      if (entry) holder[key] = value[1] === entry.decoded ? entry.original : Buffer.from(value[1]).toString("base64");
    }
  }
  return { readable, restore: (clean) => mapHolders(clean, reveal) };
}

/** Copies each object that may hold content, and lets `edit` change the copy. */
function mapHolders<Value>(value: Value, edit: (holder: Fields) => void): Value {
  if (Array.isArray(value)) return value.map((item) => mapHolders(item, edit)) as Value;
  if (!isFields(value)) return value;
  const holder: Fields = { ...value };
  for (const key of CONTAINERS) if (key in holder) holder[key] = mapHolders(holder[key], edit);
  edit(holder);
  return holder as Value;
}
