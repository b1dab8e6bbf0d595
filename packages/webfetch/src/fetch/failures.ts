import { GuardedError } from "@guarded/sanitize";

/** By error code. The messages themselves may quote a certificate, a header or a proxy's password. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/^ECONNREFUSED$/, "the connection was refused"],
  [/^E(?:NET|HOST)UNREACH$|^ETIMEDOUT$/, "the host cannot be reached"],
  [/^ECONNRESET$|^EPIPE$|^UND_ERR_(?:SOCKET|RES_CONTENT_LENGTH_MISMATCH)$/, "the connection was closed early"],
  [/CERT|^UNABLE_TO_|^UND_ERR_PRX_TLS$/, "the server's certificate is not trusted"],
  [/^ERR_(?:SSL|TLS)_|^EPROTO$/, "the TLS handshake failed"],
  [/^Z_|^ERR__ERROR_/, "the compressed body is damaged"],
  [/^HPE_|^UND_ERR_HEADERS_OVERFLOW$/, "the answer is not valid HTTP"],
  [/^UND_ERR_(?:ABORTED|INVALID_ARG|PRX_CONN)$/, "the proxy refused the request"],
  // The page's own name has been resolved by then.
  [/^ENOTFOUND$|^EAI_AGAIN$/, "the proxy's name could not be resolved"],
];

/** Turns whatever the network threw into an error that is safe to show. */
export function describeFailure(error: unknown): GuardedError {
  let reason: string | undefined;
  for (let link = error; link instanceof Error; link = link.cause) {
    if (link instanceof GuardedError) return link;
    const code = String((link as NodeJS.ErrnoException).code);
    reason ??= CAUSES.find(([pattern]) => pattern.test(code))?.[1];
    if (link.message === "bad port") reason = "its port belongs to another protocol, and browsers block it too";
    if (link.name === "HTTPParserError") reason ??= "the answer is not valid HTTP";
  }
  return new GuardedError("fetch_failed", `The page could not be fetched: ${reason ?? "the connection failed"}.`);
}
