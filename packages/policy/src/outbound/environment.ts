import { parseUrl, percentDecodings } from "@guarded/sanitize/url/core";

export type Environment = Readonly<Record<string, string | undefined>>;

const SECRET_NAME =
  /(?:^|_)(?:KEY|PASS|PAT|AUTH|COOKIE|\w+_PWD)(?:_|$)|APIKEY|TOKENS?(?:_|$)|SECRET|PASSW(?:OR)?D|PASSPHRASE|CREDENTIAL/i;
/** Variables that tell about a secret, and git's numbered configuration keys. */
const ABOUT_A_SECRET =
  /_(?:FILE|PATH|DIR|URL|URI|HOST|DOMAIN|ENDPOINT|SOCK|NAME|USER|USERNAME|TYPE|METHOD|HELPER)$|PUBLI(?:C|SHABLE)|^GIT_CONFIG_KEY_/i;
/** Paths, counts and words such as `postgres`, which ordinary queries hold as well. */
const NOT_DISTINCTIVE = /^(?:.{0,7}|\d{0,9}|[a-z]{0,12}|~?(?:\/[a-z\d._-]+)+|[A-Z]:\\.*)$/;

/** The secrets in an environment by variable name: values whose name says so, and passwords inside URLs. */
export function secretsFromEnvironment(env: Environment = process.env): Record<string, string> {
  const secrets: Record<string, string> = {};
  for (const [name, value = ""] of Object.entries(env)) {
    const password = value.includes("@") && value.includes("://") ? parseUrl(value)?.password : undefined;
    const isNamedSo = SECRET_NAME.test(name) && !ABOUT_A_SECRET.test(name);
    const secret = password ? ([...percentDecodings(password)][0] ?? password) : isNamedSo ? value : "";
    if (!NOT_DISTINCTIVE.test(secret)) secrets[name] = secret;
  }
  return secrets;
}
