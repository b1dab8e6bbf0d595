import { findBareUrls, findUrls, parseWebUrl } from "@guarded/sanitize/url/core";
import { type Call, checkOutgoing, mentioned } from "./call.js";
import { type Objection, objection } from "./decision.js";
import { type Field, type Flattened, wordSet, wordsOf } from "./fields.js";
import { MAX_OUTBOUND_LENGTH } from "./limits.js";
import { checkAddress, checkUrlsIn, isUrl } from "./outbound/hosts.js";
import { findAccounts, findLinks, findMailAddresses, plainText } from "./provenance/addresses.js";
import type { Destinations } from "./provenance/check-provenance.js";

const URL_KEY = /(?:^|_|(?<=[a-z])(?=[A-Z]))(?:[uU]rls?|URLs?|[hH]ref|[wW]ebhook)$/;
/** Arguments that say what is sent or by whom, and not where to. */
const CONTENT_WORDS: ReadonlySet<string> = wordSet(
  "body text content contents message subject title description comment note notes summary html markdown memo caption from sender source",
);
/** A number is an account only here. Elsewhere it is an id or an amount. */
const ACCOUNT_WORDS: ReadonlySet<string> = wordSet(
  "to recipient recipients receiver payee beneficiary destination target account iban card wallet address phone",
);

/** For a tool that fetches, looks up or sends. */
export function checkArguments({ fields, keys }: Flattened, call: Call): Objection[] {
  const { hosts } = call.scope;
  const { kind } = call.tool;
  const text = [...fields.map((field) => field.text), ...keys].join("\n");
  if (text.length > MAX_OUTBOUND_LENGTH) return [objection("too_large")];

  const isAddress = (field: Field): boolean =>
    URL_KEY.test(field.key) && (kind === "fetch" || /^[^/\s]/.test(field.text));
  const addresses = fields.filter(isAddress);
  // A map may have addresses for its keys.
  const keyed = keys.filter((key) => /[@.]/.test(key)).map((key) => ({ key: "key", text: key }));
  const others = [...fields.filter((field) => !isAddress(field)), ...keyed];
  // Gemini CLI's fetch takes its addresses inside a prompt.
  const opensPrompt = kind === "fetch" && addresses.length === 0;
  if (opensPrompt && !others.some((field) => findUrls(field.text).length + findBareUrls(field.text).length > 0))
    return [objection("invalid_call")];

  const objections = [
    ...addresses.flatMap((field) => checkAddress(field.text, hosts)),
    ...others.flatMap((field) => checkOther(field.text, opensPrompt, call)),
  ];
  const destinations = call.provenance
    ? destinationsOf(addresses, others, opensPrompt, call)
    : { sends: false, recipients: [], links: [] };
  return objections.concat(checkOutgoing(text, destinations, call));
}

function checkOther(text: string, opensPrompt: boolean, { scope: { hosts } }: Call): Objection[] {
  if (opensPrompt) {
    const bare = findUrls(text).length > 0 ? [] : findBareUrls(text);
    // The tool splits at spaces alone, so for it a host goes on past a bracket or a quotation mark.
    const tokens = text
      .split(/\s+/)
      .filter((token) => isUrl(token) && /^[^/]*\/\/[^/]*[^\w./:[\]-][^/]*[.@]\w/.test(token.slice(0, 600)));
    const addresses = [...tokens, ...bare.map((link) => link.text)];
    return [...checkUrlsIn(text, hosts), ...addresses.flatMap((address) => checkAddress(address, hosts))];
  }
  if (!isUrl(text)) return checkUrlsIn(text, mentioned(hosts));
  // A server's own schemes, such as demo://resource/1, name no host.
  return /^\s*(?:https?|wss?|ftp|file|javascript):/i.test(text) ? checkUrlsIn(text, hosts) : [];
}

function destinationsOf(
  addresses: readonly Field[],
  others: readonly Field[],
  opensPrompt: boolean,
  { tool }: Call,
): Destinations {
  const urls = addresses.flatMap(({ text }) => parseWebUrl(text) ?? []);
  if (tool.kind !== "send") {
    // A search engine is told about a link, and does not open it.
    const opened = others.filter(({ text }) => opensPrompt || (tool.name !== "WebSearch" && isUrl(text)));
    const links = urls.concat(
      opened.flatMap(({ text }) => (isUrl(text) ? (parseWebUrl(text) ?? []) : findLinks(text, false))),
    );
    // A plain fetch does not send the fragment. A browser shows it to the page.
    if (tool.kind === "fetch") for (const link of links) link.hash = "";
    return { sends: false, recipients: [], links };
  }

  const isContent = ({ key }: Field): boolean => {
    const words = wordsOf(key);
    return CONTENT_WORDS.has(words.at(-1) ?? "") || /^(?:from|sender|source)$/.test(words[0] ?? "");
  };
  // With nothing but content, the destination can only be in there.
  const hasEnvelope = addresses.length > 0 || !others.every(isContent);
  const recipients: (string | URL)[][] = [urls];
  const links: URL[][] = [];
  for (const field of others) {
    const text = plainText(field.text);
    if (hasEnvelope && isContent(field)) {
      links.push(findLinks(text, false));
      continue;
    }
    recipients.push(findMailAddresses(text), findLinks(text, false));
    if (!hasEnvelope || field.key === "" || wordsOf(field.key).some((word) => ACCOUNT_WORDS.has(word)))
      recipients.push(findAccounts(`account ${text}`, false));
  }
  return { sends: true, recipients: recipients.flat(), links: links.flat() };
}
