import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { type AddressClass, GuardedError } from "@guarded/sanitize/url/core";
import { FileRules } from "../files/file-rules.js";
import type { Places } from "../files/path-set.js";
import { expandHome, realPath } from "../files/resolve.js";
import { type Environment, secretsFromEnvironment } from "../outbound/environment.js";
import { compileHosts, type HostRules } from "../outbound/hosts.js";
import { createSecretFinder, type SecretFinder } from "../outbound/secrets.js";
import { type PolicyConfig, parsePolicyConfig, type RoleConfig, resolveRoles } from "./config.js";
import { identifyTool, matchesTool } from "./tools.js";

export interface PolicyOptions {
  /** Where secrets and the home folder are read. Defaults to this process's. */
  env?: Environment;
  /** Further paths that no role may change, such as the file that the configuration came from. */
  protect?: readonly string[];
}

/** The limits on one role, or on a call without a role. */
export class Scope {
  readonly hosts: HostRules;
  readonly #tools: readonly string[];
  #files: FileRules | undefined;

  constructor(
    readonly settings: Settings,
    readonly role?: RoleConfig,
    open: readonly AddressClass[] = role ? [] : ["loopback"],
  ) {
    const { allowHosts, denyHosts = [] } = settings.config;
    this.hosts = compileHosts(
      { allowHosts: role?.allowHosts ?? allowHosts, denyHosts: [...denyHosts, ...(role?.denyHosts ?? [])] },
      open,
    );
    this.#tools = role?.tools?.map((tool) => identifyTool(tool).name) ?? [];
  }

  hasTool(name: string): boolean {
    return this.#tools.some((pattern) => matchesTool(pattern, name));
  }

  get files(): FileRules {
    const { role = {}, settings } = this;
    this.#files ??= new FileRules(
      {
        ...role,
        allowWrite: role.allowWrite ?? (this.#writes() ? ["."] : []),
        denyWrite: [...(role.denyWrite ?? []), ...settings.protectedPaths],
      },
      settings.places,
    );
    return this.#files;
  }

  #writes(): boolean {
    const named = Object.entries(this.settings.config.toolKinds ?? {}).filter(
      ([, kind]) => kind === "write" || kind === "shell",
    );
    return ["Edit", "Write", "Bash", ...named.map(([tool]) => tool)].some((tool) => this.hasTool(tool));
  }
}

/** A checked configuration. What is costly to prepare waits until a call needs it, since a hook makes one call. */
export class Settings {
  readonly config: PolicyConfig;
  readonly env: Environment;
  readonly places: Places;
  readonly protectedPaths: readonly string[];
  readonly roles: ReadonlyMap<string, RoleConfig>;
  #findSecrets: SecretFinder | undefined;

  constructor(config: PolicyConfig | undefined, { env = process.env, protect = [] }: PolicyOptions) {
    this.config = config === undefined ? {} : parsePolicyConfig(config);
    this.env = env;
    this.roles = resolveRoles(this.config);
    const home = env.HOME || homedir();
    const workspace = realPath(resolve(expandHome(this.config.workspace ?? ".", home)));
    if (workspace === undefined) throw new GuardedError("invalid_config", "policy.workspace cannot be resolved.");
    this.places = { workspace, home: realPath(resolve(home)) ?? home };
    const bases = [env.XDG_CONFIG_HOME, env.XDG_STATE_HOME, env.APPDATA, join(home, ".config")];
    const folders = [...bases.map((base) => base && join(base, "guarded")), env.CLAUDE_CONFIG_DIR];
    this.protectedPaths = [
      ...protect.map((path) => resolve(path)),
      ...folders.flatMap((path) => (path && isAbsolute(path) ? [path] : [])),
    ];
  }

  get secretVariables(): Environment {
    const named = this.config.secretEnv?.map((name) => [name, this.env[name]]) ?? [];
    return { ...secretsFromEnvironment(this.env), ...Object.fromEntries(named) };
  }

  get findSecrets(): SecretFinder {
    this.#findSecrets ??= createSecretFinder(this.config.secrets ?? [], this.secretVariables);
    return this.#findSecrets;
  }
}
