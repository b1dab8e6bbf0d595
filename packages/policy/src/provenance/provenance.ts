import { GuardedError, hostOf, registeredDomain } from "@guarded/sanitize/url/core";
import { flatten } from "../fields.js";
import { MAX_ADDRESSES } from "../limits.js";
import { findAccounts, findLinks, findMailAddresses, plainText } from "./addresses.js";

/** One event or a whole conversation, as JSON. It holds digests, and no text. */
export interface ProvenanceRecord {
  version: 1;
  user: string[];
  untrusted: string[];
  links: string[];
  /** Untrusted addresses were left out for lack of room. */
  full: boolean;
  /** Whether a finding awaits the user. A record that does not change this leaves it out. */
  awaiting_user?: boolean;
}

/** `forgotten` is an address that is not on record while the record is full. */
export type Origin = "user" | "untrusted" | "forgotten" | "unknown";

/** Where the addresses in one conversation came from. */
export class Provenance {
  readonly #user = new Set<string>();
  readonly #untrusted = new Set<string>();
  readonly #links = new Set<string>();
  #full = false;
  #awaitingUser = false;

  /** Whether a `confirm` verdict came after the user's last message. */
  get awaitingUser(): boolean {
    return this.#awaitingUser;
  }

  /** Only the host may call this, and only with what the user wrote. Gives the record to append to a log. */
  recordUser(message: unknown): ProvenanceRecord {
    const { recipients, urls } = addressesIn(message);
    const user = digests([...recipients, ...urls.map(hostKey)]);
    return this.add({ version: 1, user, untrusted: [], links: [], full: false, awaiting_user: false });
  }

  /** Takes a text or any JSON value. Gives the record to append to a log. */
  recordUntrusted(content: unknown, { verdict }: { verdict?: "safe" | "caution" | "confirm" } = {}): ProvenanceRecord {
    const { recipients, urls } = addressesIn(content);
    const untrusted = digests([...urls.map(siteKey), ...recipients], MAX_ADDRESSES + 1);
    // Leaving a part of a link out adds nothing to it.
    const links = urls.flatMap((url) => {
      const whole = linkKey(url);
      return [whole, whole.replace(/#.*/, ""), whole.replace(/[?#].*/, ""), `link ${url.host}/`];
    });
    const record: ProvenanceRecord = { version: 1, user: [], untrusted, links: digests(links), full: false };
    return this.add(verdict === "confirm" ? { ...record, awaiting_user: true } : record);
  }

  /** Applies a record that this or another process made. */
  add(record: ProvenanceRecord): ProvenanceRecord {
    if (!isRecord(record))
      throw new GuardedError("invalid_provenance", "The saved provenance is damaged, or of another version.");
    keepNewest(this.#user, record.user);
    keepNewest(this.#links, record.links);
    // Forgetting one of these would clear it, so a flood of addresses must not push any out.
    for (const key of record.untrusted) {
      if (this.#untrusted.size < MAX_ADDRESSES) this.#untrusted.add(key);
      else if (!this.#untrusted.has(key)) this.#full = true;
    }
    this.#full ||= record.full;
    this.#awaitingUser = record.awaiting_user ?? this.#awaitingUser;
    return record;
  }

  /** Takes a URL for its host, or a mail address or an account number in canonical form. */
  originOf(address: URL | string): Origin {
    const isUrl = address instanceof URL;
    if (holds(this.#user, isUrl ? hostKey(address) : address)) return "user";
    if (holds(this.#untrusted, isUrl ? siteKey(address) : address)) return "untrusted";
    return this.#full ? "forgotten" : "unknown";
  }

  /** Whether untrusted content had this very link. */
  hasLink(url: URL): boolean {
    return holds(this.#links, linkKey(url));
  }

  toJSON(): ProvenanceRecord {
    return {
      version: 1,
      user: [...this.#user],
      untrusted: [...this.#untrusted],
      links: [...this.#links],
      full: this.#full,
      awaiting_user: this.#awaitingUser,
    };
  }
}

/** A new conversation, or one restored from its `toJSON()` or from the log of its records, oldest first. */
export function createProvenance(saved: ProvenanceRecord | readonly ProvenanceRecord[] = []): Provenance {
  const provenance = new Provenance();
  for (const record of [saved].flat()) provenance.add(record);
  return provenance;
}

function addressesIn(content: unknown): { recipients: string[]; urls: URL[] } {
  const { fields, keys } = flatten(content);
  const text = plainText([...fields.map((field) => field.text), ...keys].join("\n"));
  return { recipients: [...findMailAddresses(text), ...findAccounts(text, true)], urls: findLinks(text, true) };
}

/** The user vouches for one host. A site's owner controls all of its hosts, and can read data from their names. */
function hostKey(url: URL): string {
  return `host ${hostOf(url).replace(/^www\./, "")}`;
}

function siteKey(url: URL): string {
  return `site ${registeredDomain(hostOf(url))}`;
}

function linkKey({ host, pathname, search, hash }: URL): string {
  return `link ${host}${pathname}${search}${hash}`;
}

/** Cryptographic, so that no attacker's address can be made to pass for the user's. */
function digest(key: string): string {
  // Not an import: loading the module would slow the start of every hook, and most calls name no address.
  return process.getBuiltinModule("node:crypto").hash("sha256", key, "base64url").slice(0, 16);
}

function holds(set: ReadonlySet<string>, key: string): boolean {
  return set.size > 0 && set.has(digest(key));
}

function digests(keys: readonly string[], limit: number = MAX_ADDRESSES): string[] {
  return [...new Set(keys)].slice(0, limit).map(digest);
}

function keepNewest(set: Set<string>, keys: readonly string[]): void {
  for (const key of keys) {
    set.delete(key);
    set.add(key);
  }
  for (const oldest of set) {
    if (set.size <= MAX_ADDRESSES) break;
    set.delete(oldest);
  }
}

function isRecord(record: Partial<ProvenanceRecord> | null | undefined): boolean {
  if (record?.version !== 1 || typeof record.full !== "boolean" || typeof (record.awaiting_user ?? false) !== "boolean")
    return false;
  return [record.user, record.untrusted, record.links].every(
    (keys) => Array.isArray(keys) && keys.every((key) => typeof key === "string"),
  );
}
