import { GuardedError, parseHostPattern } from "@guarded/sanitize/url/core";
import * as v from "valibot";
import type { PathLists } from "../files/file-rules.js";
import { isSecrets } from "../outbound/check-outbound.js";
import { HOST_FORMS, type HostLists } from "../outbound/hosts.js";
import type { Secrets } from "../outbound/secrets.js";
import { BUILT_IN_ROLES } from "./built-in.js";
import { TOOL_KINDS, type ToolKind } from "./tools.js";

export interface RoleConfig extends HostLists, PathLists {
  /** A built-in role, or one defined earlier. Each key given here replaces that role's. */
  extends?: string;
  /** Names or patterns with `*`. Every other tool is denied. */
  tools?: readonly string[];
  /** By their first words. With Bash, exceptions to the built-in denials; without it, all that the role may run. */
  allowCommands?: readonly string[];
  denyCommands?: readonly string[];
  /** Secret variables that a confined command still gets. */
  allowEnv?: readonly string[];
}

export interface PolicyConfig extends HostLists {
  /** Defaults to the working directory at the time that the policy is created. */
  workspace?: string;
  roles?: Readonly<Record<string, RoleConfig>>;
  secrets?: Secrets;
  /** Variables that hold secrets although their names do not say so. */
  secretEnv?: readonly string[];
  /** What tools do, by name or pattern, where the name does not tell. */
  toolKinds?: Readonly<Record<string, ToolKind>>;
}

/** Valibot takes a list for an object, and silently drops these keys from a record. */
function isPlainObject(value: unknown): boolean {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return false;
  return !["__proto__", "constructor", "prototype"].some((key) => Object.hasOwn(value, key));
}

function anObject<Output>(schema: v.GenericSchema<unknown, Output>): v.GenericSchema<unknown, Output> {
  return v.pipe(
    v.custom<unknown>(isPlainObject, "must be an object, with no key called __proto__, constructor or prototype"),
    schema,
  );
}

function only(entries: v.ObjectEntries): v.GenericSchema<unknown, object> {
  return anObject<object>(
    v.strictObject(entries, `is not a known key (the keys are ${Object.keys(entries).join(", ")})`) as v.GenericSchema<
      unknown,
      object
    >,
  );
}

function configSchema(): v.GenericSchema<unknown, PolicyConfig> {
  const text = v.pipe(v.string("must be a string"), v.regex(/\S/, "must not be empty"));
  const list = v.optional(v.array(text, "must be a list"));
  const hosts = v.optional(
    v.array(
      v.pipe(
        text,
        v.check((host) => parseHostPattern(host) !== undefined, `must be ${HOST_FORMS}`),
      ),
      "must be a list",
    ),
  );
  const folders = v.optional(
    v.array(v.pipe(text, v.regex(/^[^*?]+$/, "must be a path, not a pattern")), "must be a list"),
  );
  const role = only({
    extends: v.optional(text),
    tools: list,
    allowCommands: list,
    denyCommands: list,
    allowHosts: hosts,
    denyHosts: hosts,
    allowWrite: folders,
    denyWrite: list,
    allowRead: list,
    denyRead: list,
    allowEnv: list,
  });
  return only({
    workspace: v.optional(text),
    roles: v.optional(anObject(v.record(text, role))),
    allowHosts: hosts,
    denyHosts: hosts,
    secrets: v.optional(v.custom<Secrets>(isSecrets, "must be a list of strings, or an object of strings")),
    secretEnv: list,
    toolKinds: v.optional(anObject(v.record(text, v.picklist(TOOL_KINDS, `must be one of ${TOOL_KINDS.join(", ")}`)))),
  });
}

function invalid(place: string | null, fault: string): GuardedError {
  return new GuardedError("invalid_config", `${place ? `policy.${place}` : "policy"} ${fault}.`);
}

/** Throws `invalid_config`, naming the key, for anything that is not a configuration. */
export function parsePolicyConfig(value: unknown): PolicyConfig {
  const result = v.safeParse(configSchema(), value, { abortEarly: true });
  if (!result.success) throw invalid(v.getDotPath(result.issues[0]), result.issues[0].message);
  resolveRoles(result.output);
  return result.output;
}

/** Every role, with what it extends filled in. */
export function resolveRoles({ roles = {} }: PolicyConfig): Map<string, RoleConfig> {
  const resolved = new Map<string, RoleConfig>(Object.entries(BUILT_IN_ROLES));
  for (const [name, role] of Object.entries(roles)) {
    const base = resolved.get(role.extends ?? name);
    if (role.extends !== undefined && !base)
      throw invalid(`roles.${name}.extends`, "must name a built-in role or one defined earlier");
    resolved.set(name, { ...base, ...role });
  }
  return resolved;
}
