/** A string or number in a JSON value, with the nearest key above it. */
export interface Field {
  key: string;
  text: string;
}

export interface Flattened {
  fields: Field[];
  keys: string[];
}

/** Walks without recursion, since the value's depth is the attacker's choice. */
export function flatten(value: unknown): Flattened {
  const fields: Field[] = [];
  const keys: string[] = [];
  const seen = new Set<object>();
  const pending: [key: string, value: unknown][] = [["", value]];
  for (const [key, item] of pending) {
    if (typeof item === "string" || typeof item === "number" || typeof item === "bigint" || item instanceof URL) {
      fields.push({ key, text: String(item) });
    } else if (typeof item === "object" && item !== null && !seen.has(item)) {
      seen.add(item);
      if (ArrayBuffer.isView(item)) fields.push({ key, text: new TextDecoder().decode(item) });
      else if (Array.isArray(item) || item instanceof Set) for (const element of item) pending.push([key, element]);
      else {
        for (const [name, child] of item instanceof Map ? item : Object.entries(item)) {
          keys.push(String(name));
          pending.push([String(name), child]);
        }
      }
    }
  }
  return { fields, keys };
}

/** The lower-case words of a name in any style: `sendEmail`, `send_email` and `SEND-EMAIL` give the same two. */
export function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z\d]|[A-Z](?=[A-Z][a-z]))(?=[A-Z])/g, "$1 ")
    .toLowerCase()
    .split(/[^a-z\d]+/);
}

/** A table of words, written as text. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}
