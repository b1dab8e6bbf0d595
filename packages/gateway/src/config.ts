import { dirname, resolve } from "node:path";
import { GuardedError } from "@guarded/sanitize";
import * as v from "valibot";
import { FORMS, invalidArgument, TASK_BRANCH_PREFIX } from "./names.js";

export interface Limits {
  /** Of one request: as sent, and again once its objects are unpacked. */
  maxBytes: number;
  /** Requests waiting for a person, in each repository. */
  maxPending: number;
  /** For a worker to send its whole request. */
  requestTimeoutMs: number;
  /** For one git or check command. */
  commandTimeoutMs: number;
  /** Before the first retry. It doubles up to 64 times this. */
  retryMs: number;
}

export interface RepoConfig {
  url: string;
  base?: string;
  sshKey?: string;
  knownHosts?: string;
  /** Settings for talking to the remote, such as `credential.helper`. */
  gitConfig?: Record<string, string>;
  /** Git globs, added to the built-in ones. */
  protectedPaths?: string[];
  /** Commands by name, each a program and its arguments. A merge needs `ci`, `review` and any others to pass. */
  checks?: Record<string, string[]>;
}

export interface GatewayConfig {
  state: string;
  socket: string;
  repos: Record<string, RepoConfig>;
  limits?: Partial<Limits>;
}

export interface ConfigSource {
  /** Where the configuration was read. Relative paths start beside it, and others must be unable to change it. */
  file?: string;
}

export interface Repo extends Required<Omit<RepoConfig, "sshKey" | "knownHosts">> {
  name: string;
  sshKey: string | undefined;
  knownHosts: string | undefined;
}

export interface Settings extends ConfigSource {
  state: string;
  socket: string;
  repos: ReadonlyMap<string, Repo>;
  limits: Limits;
}

/** Linux has room for 107 bytes and macOS for 103, and Node cuts a longer path short without a word. */
const MAX_SOCKET_PATH: number = 103;
const BRANCH: RegExp =
  /^(?!.*(?:\.\.|\.lock(?:\/|$)|\.$))[\p{L}\p{N}_][\p{L}\p{N}_.+-]*(?:\/[\p{L}\p{N}_][\p{L}\p{N}_.+-]*)*$/u;

const string = v.string("must be a string");
const text = v.pipe(string, v.regex(/^[^\0\n]+$/, "must be one line, and not empty"));
const matching = (pattern: RegExp, rule: string) => v.pipe(string, v.regex(pattern, `must be ${rule}`));
const name = matching(FORMS.repo.pattern, `named with ${FORMS.repo.rule}`);
const notList = v.custom<object>((value) => !Array.isArray(value), "must be an object");

function limit(fallback: number) {
  const rule = "must be a whole number from 1 to 2000000000";
  return v.optional(v.pipe(v.number(rule), v.integer(rule), v.minValue(1, rule), v.maxValue(2e9, rule)), fallback);
}

function object<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.strictObject(entries, ({ expected, received }) => {
    if (expected === "never") return `is not a known key (the keys are ${Object.keys(entries).join(", ")})`;
    return received === "undefined" ? "is missing" : "must be an object";
  });
}

function table<Value extends v.GenericSchema>(key: v.GenericSchema<string>, value: Value) {
  return v.pipe(notList, v.record(key, value, "must be an object"));
}

const commandRule = "must be a list: a program and its arguments";
const repoSchema = object({
  url: v.pipe(
    text,
    v.regex(/^(?!https?:\/\/[^/]*@)/i, "must hold no credentials, which ps shows to everyone; use a credential helper"),
  ),
  base: v.optional(
    v.pipe(
      matching(BRANCH, "a branch name"),
      v.check((base) => !base.toLowerCase().startsWith(TASK_BRANCH_PREFIX), "must not be a task's branch"),
    ),
    "main",
  ),
  sshKey: v.optional(text),
  knownHosts: v.optional(text),
  gitConfig: v.optional(table(matching(/^[\w-]+\..+$/, "a git setting"), string), {}),
  protectedPaths: v.optional(
    v.array(matching(/^(?!(?:.*\/)?\.\.(?:\/|$))[^\0!\\][^\0\\]*$/, "a glob without !, .. or \\"), "must be a list"),
    [],
  ),
  checks: v.optional(table(name, v.pipe(v.array(string, commandRule), v.nonEmpty(commandRule))), {}),
});

const schema = object({
  state: text,
  socket: text,
  repos: v.pipe(table(name, repoSchema), v.minEntries(1, "must name a repository")),
  limits: v.optional(
    object({
      maxBytes: limit(100 * 2 ** 20),
      maxPending: limit(1_000),
      requestTimeoutMs: limit(30_000),
      commandTimeoutMs: limit(300_000),
      retryMs: limit(1_000),
    }),
    {},
  ),
});

export function resolveSettings(config: GatewayConfig, { file }: ConfigSource): Settings {
  const invalid = (fault: string): GuardedError =>
    new GuardedError("invalid_config", `${file ?? "Gateway"}: ${fault}.`);
  const parsed = v.safeParse(schema, config, { abortEarly: true });
  if (!parsed.success)
    throw invalid(`${v.getDotPath(parsed.issues[0]) ?? "the configuration"} ${parsed.issues[0].message}`);

  const locate = (path: string): string => resolve(dirname(file ?? "."), path);
  const { state, socket, repos, limits } = parsed.output;
  if (Buffer.byteLength(locate(socket)) > MAX_SOCKET_PATH)
    throw invalid(`socket is over ${MAX_SOCKET_PATH} bytes long`);
  return {
    file: file && resolve(file),
    state: locate(state),
    socket: locate(socket),
    repos: new Map(Object.entries(repos).map(([key, repo]) => [key, resolveRepo(key, repo, locate)])),
    limits,
  };
}

function resolveRepo(name: string, repo: v.InferOutput<typeof repoSchema>, locate: (path: string) => string): Repo {
  const locateProgram = (word: string, index: number): string =>
    index === 0 && word.includes("/") ? locate(word) : word;
  return {
    ...repo,
    name,
    // As git has it, a URL is a local path unless a colon comes before the first slash.
    url: /^[^/]*:/.test(repo.url) ? repo.url : locate(repo.url),
    sshKey: repo.sshKey && locate(repo.sshKey),
    knownHosts: repo.knownHosts && locate(repo.knownHosts),
    checks: Object.fromEntries(Object.entries(repo.checks).map(([key, words]) => [key, words.map(locateProgram)])),
  };
}

export function forRepo<Value>(byName: ReadonlyMap<string, Value>, repo: string): Value {
  const value = byName.get(repo);
  if (value === undefined) throw invalidArgument("The gateway's configuration has no repository of that name.");
  return value;
}
