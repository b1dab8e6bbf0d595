interface CredentialShape {
  kind: string;
  /** Bounded wherever something has to follow, so that matching stays linear. */
  pattern: RegExp;
}

/** Formats that say what they are. Randomness alone is no sign: hashes, ids and signatures have it too. */
const SHAPES: readonly CredentialShape[] = [
  {
    kind: "a private key",
    pattern:
      /BEGIN[ +_-](?:[A-Z\d]{2,12}[ +_-]){0,2}PRIVATE[ +_-]KEY(?:[ +]BLOCK)?-----|PuTTY-User-Key-File-\d:|AGE-SECRET-KEY-1[A-Z\d]{58}/,
  },
  // The same without its armour: the fixed first bytes of OpenSSH, PKCS #8 and PKCS #1 keys.
  {
    kind: "a private key",
    pattern:
      /b3BlbnNzaC1rZXktdjEA|IBADANBgkqhkiG9w0BAQEFAAS|MC4CAQAwBQYDK2VwBCIEI|MIGHAgEAMBMGByqGSM49|MII[\w+/]{3}IBAAK[BC]/,
  },
  // A presigned link names the key that signed it.
  {
    kind: "an AWS access key",
    pattern: /(?<!Credential(?:=|%3D)|AWSAccessKeyId(?:=|%3D)|[A-Z])A[KS]IA[A-Z\d]{16}(?![A-Z\d])/,
  },
  {
    kind: "an AWS secret key",
    pattern: /(?:secret_access_key|SECRET_ACCESS_KEY|SecretAccessKey)["' ]{0,3}[:=]["' ]{0,3}[A-Za-z\d+/]{40}/,
  },
  { kind: "a GitHub token", pattern: /gh[pousr]_[A-Za-z\d]{36}|github_pat_[A-Za-z\d]{22}_?[A-Za-z\d]{20}/ },
  { kind: "a GitLab token", pattern: /gl(?:pat|ptt|dt|rt)-(?=[\w-]{0,19}[A-Z\d])[\w-]{20}/ },
  { kind: "an Anthropic key", pattern: /sk-ant-[a-z]{3,5}\d\d-[\w-]{20}/ },
  {
    kind: "an OpenAI key",
    pattern: /sk-(?:proj|svcacct|admin)-(?=[\w-]{0,31}[A-Z])[\w-]{32}|(?<![A-Za-z])sk-[A-Za-z\d]{32}/,
  },
  { kind: "a Google API key", pattern: /AIza[\w-]{35}(?![\w-])/ },
  { kind: "a Google OAuth credential", pattern: /ya29\.[\w-]{30}|GOCSPX-[\w-]{28}/ },
  { kind: "a Slack token", pattern: /xox[abeprs]-\d{1,15}-[A-Za-z\d-]{10}|xapp-\d-[A-Z\d]{9}/ },
  { kind: "a Stripe key", pattern: /[sr]k_(?:live|test)_[A-Za-z\d]{20}|whsec_[A-Za-z\d]{32}/ },
  { kind: "an npm token", pattern: /npm_[A-Za-z\d]{36}/ },
  { kind: "a PyPI token", pattern: /pypi-AgE[\w-]{50}/ },
  { kind: "a Hugging Face token", pattern: /(?<![A-Za-z])hf_[A-Za-z]{34}/ },
  { kind: "a SendGrid key", pattern: /SG\.[\w-]{22}\.[\w-]{43}/ },
  { kind: "a DigitalOcean token", pattern: /do[opr]_v1_[a-f\d]{64}/ },
  { kind: "a Shopify token", pattern: /shp(?:at|ca|pa|ss)_[a-f\d]{32}/ },
  { kind: "an Azure storage key", pattern: /AccountKey=[A-Za-z\d+/]{86}/ },
  // GitHub signs links to attachments and releases with one.
  {
    kind: "a JSON web token",
    pattern:
      /(?<![\w-])eyJ(?<!https:\/\/[a-z-]{1,30}\.githubusercontent\.com\/\S{1,2000}[?&]jwt=eyJ)[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{16}/,
  },
];

const ANY_SHAPE: RegExp = new RegExp(SHAPES.map(({ pattern }) => pattern.source).join("|"));

/** The kinds of credential that `text` holds. */
export function findShapes(text: string): string[] {
  return ANY_SHAPE.test(text) ? SHAPES.filter(({ pattern }) => pattern.test(text)).map(({ kind }) => kind) : [];
}
