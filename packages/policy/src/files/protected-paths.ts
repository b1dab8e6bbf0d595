import { wordSet } from "../fields.js";

// A pattern that starts with / or ~/ names one place; any other matches at any depth. A folder covers what is in it.

export const CREDENTIAL_FILES: ReadonlySet<string> = wordSet(`
  .env .env.* *.env .envrc .dev.vars
  .ssh .gnupg id_rsa id_dsa id_ecdsa id_ecdsa_sk id_ed25519 id_ed25519_sk
  *.pem *.key *.p12 *.pfx *.ppk *.jks *.keystore *.kdbx *.tfstate
  .aws .azure .kube .oci .config/gcloud .config/doctl .config/rclone .docker/config.json .s3cfg .boto
  .netrc _netrc .git-credentials .config/git/credentials .config/gh .config/hub .config/glab-cli
  .npmrc .pypirc .cargo/credentials* .gem/credentials .m2/settings.xml .terraform.d/credentials*
  .pgpass .my.cnf .htpasswd .vault-token .password-store .config/op .config/sops
  credentials.json client_secret*.json service-account*.json service_account*.json secrets.json secrets.yaml secrets.yml
  .claude/.credentials.json .claude.json .gemini/oauth_creds.json .gemini/*tokens*.json .codex/auth.json
  .cache/huggingface/token .bash_history .zsh_history
  .local/share/keyrings Library/Keychains .mozilla .config/google-chrome .config/chromium
  /etc/shadow /etc/shadow- /etc/gshadow /etc/ssh/*_key /etc/ssl/private /run/secrets /var/run/secrets
  /proc/*/environ /proc/*/task/*/environ
`);

/** Templates, public halves and expressions, which have a credential file's name and none of its content. */
export const NOT_CREDENTIAL_FILES: ReadonlySet<string> = wordSet(`
  .env*.example .env*.sample .env*.template .env*.dist example.env sample.env cacert.pem cert.pem *.pub
  process.env import.meta.env
`);

/** What decides how an agent, its policy or the user's next shell or git command behaves. */
export const CONFIGURATION_FILES: ReadonlySet<string> = wordSet(`
  .config/guarded .local/state/guarded .guarded
  .claude .claude.json .gemini .codex .cursor .agents .mcp.json
  CLAUDE.md CLAUDE.local.md GEMINI.md AGENTS.md .cursorrules
  /etc/claude-code /etc/gemini-cli
  .git/config .git/hooks .gitconfig .config/git
  .bashrc .bash_profile .profile .zshrc .zshenv .zprofile
`);
