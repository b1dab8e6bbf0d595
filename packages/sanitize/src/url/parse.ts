/** The WHATWG parser, which browsers and `fetch` also use, without its error: that quotes the input. */
export function parseUrl(url: string): URL | undefined {
  // Not `URL.canParse`: once optimized, Node 20's gives wrong answers for Latin-1 hosts.
  try {
    return new URL(url);
  } catch {
    return undefined;
  }
}
