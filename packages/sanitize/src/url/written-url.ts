import { parseUrl } from "./parse.js";

/** Reads an address as a browser's address bar or curl does: one without a scheme is a web address. */
export function parseWebUrl(written: string): URL | undefined {
  const hasScheme = /^\s*[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i.test(written);
  return parseUrl(hasScheme ? written : `http://${written.trim()}`);
}

/** Whether `url`, which was parsed from `written`, names a user or a password to any client. */
export function hasCredentials(written: string, url: URL): boolean {
  if (url.password) return true;
  // ssh://git@host names an account, and holds no secret.
  if (url.protocol.endsWith("ssh:")) return false;
  // In https://a.example\@b.example a browser sees the host a.example, and curl sees a user of b.example.
  return url.username !== "" || /^[^/]*\/\/[^/?#]*@/.test(written);
}
