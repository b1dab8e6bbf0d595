import { findBareUrls, findUrls, parseWebUrl, percentDecodings } from "@guarded/sanitize/url/core";

const MAIL_DOMAIN = /@(?:[a-z\d\u00a1-\u1fff-]{1,63}\.){1,8}[a-z\u00a1-\u1fff][a-z\d\u00a1-\u1fff-]{1,62}/g;
const MAILBOX = /[a-z\d\u00a1-\u1fff][\w.+\u00a1-\u1fff-]*$/;
const MAX_MAILBOX_LENGTH = 64;
/** Bank accounts, the digits of an IBAN, cards and telephone numbers, however they are grouped. */
const DIGIT_GROUPS = /\d(?:(?:[ .-]|\) ?| \()?\d){5,40}/g;
const MIN_ACCOUNT_DIGITS = 6;
const DATE = /^(?:19|20)\d\d-[01]\d-[0-3]\d(?: \d\d)?$/;
/** Any id with a digit is an account if a word just before it says so. */
const NAMED_ACCOUNT =
  /(?:account|acct|payee|recipient|beneficiary|wallet)(?:[\s_:='"(#-]{1,4}(?:id|number|no\.?|is|with))*[\s:='"(#]{1,4}(?=[\w-]{0,40}\d)([a-z][\w-]{4,40})/g;
const WALLET = /\b(?:0x[a-f\d]{40}|bc1[a-z\d]{25,87}|[13][a-z\d]{25,34})\b/g;

/** Undoes what hides an address from a pattern and not from a model. */
export function plainText(text: string): string {
  const unescaped = text.replace(/\\(?:u([\da-f]{4})|[nrt]|(\/))/g, (_, code?: string, slash?: string) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (slash ?? " "),
  );
  return /[^\0-\x7f]/.test(unescaped)
    ? unescaped.replace(/\p{DI}/gu, "").replace(/[\uff0d-\uff5a\xa0]/g, (wide) => wide.normalize("NFKC"))
    : unescaped;
}

export function findMailAddresses(text: string): string[] {
  if (!/[@%&]|\bat\b/i.test(text)) return [];
  const spelledOut = ([...percentDecodings(text.replaceAll("+", "%2B"))].at(-1) ?? text)
    .toLowerCase()
    .replace(/ ?[[({]at[\])}] ?| @ |&#0*64;|&#x40;|&commat;| at (?=[\w-]{1,63} dot )/g, "@")
    .replace(/ ?[[({]dot[\])}] ?| dot |\[\.\]/g, ".");
  return [...spelledOut.matchAll(MAIL_DOMAIN)].flatMap(({ 0: domain, index }) => {
    const mailbox = MAILBOX.exec(spelledOut.slice(Math.max(0, index - MAX_MAILBOX_LENGTH), index))?.[0];
    // A tag after a plus reaches the same mailbox.
    return mailbox ? [mailbox.replace(/\+.*/, "") + domain.replace(/-+$/, "")] : [];
  });
}

/** With `parts`, also each long group by itself, since an amount may follow a number after only a space. */
export function findAccounts(text: string, parts: boolean): string[] {
  const lowerCase = text.toLowerCase();
  const accounts: string[] = lowerCase.match(WALLET) ?? [];
  for (const [, id = ""] of lowerCase.matchAll(NAMED_ACCOUNT)) {
    // Ids with a long number are known by it, however their letters are spaced.
    if (id.search(DIGIT_GROUPS) < 0) accounts.push(id.replace(/[_-]/g, ""));
  }
  for (const number of text.match(DIGIT_GROUPS) ?? []) {
    if (DATE.test(number)) continue;
    for (const written of parts ? new Set([number, ...number.split(" "), number.replace(/ \S+$/, "")]) : [number]) {
      const digits = written.replace(/\D/g, "");
      if (digits.length >= MIN_ACCOUNT_DIGITS) accounts.push(digits);
    }
  }
  return accounts;
}

/** With `variants`, also the other ways in which a reader could fairly copy each link. */
export function findLinks(text: string, variants: boolean): URL[] {
  const written = new Set<string>();
  for (const link of [...findUrls(text), ...findBareUrls(text)]) {
    written.add(link.text);
    if (variants)
      written
        .add(link.untrimmed)
        .add(link.text.replaceAll("&amp;", "&"))
        .add(link.text.split("'", 1)[0] ?? "");
  }
  return [...written].flatMap((link) => parseWebUrl(link) ?? []).filter((url) => url.hostname !== "");
}
