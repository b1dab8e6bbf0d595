import { wordSet } from "../fields.js";
import { type Argument, isOption, operandsOf, takesValue, valuesOf } from "./words.js";

/** What a command runs in turn. */
export interface Inner {
  commands?: Argument[][];
  /** Shell source. */
  scripts?: Argument[];
  /** It runs whatever comes on standard input. */
  readsScript?: boolean;
  directory?: Argument;
}

interface Wrapper {
  /** Options that take a value. */
  valued: ReadonlySet<string>;
  /** Operands of its own before the command. */
  skip: number;
}

const wrapper = (valued: string = "", skip: number = 0): Wrapper => ({ valued: wordSet(valued), skip });
const PACKAGE_RUNNER: Wrapper = wrapper("-p --package -c --call --filter -F -C --dir -w --workspace --with --python");

/** Programs whose operands are another command. */
const WRAPPERS: ReadonlyMap<string, Wrapper> = new Map([
  ...[...wordSet("command builtin nohup setsid busybox toybox chronic unbuffer caffeinate noglob")].map(
    (name) => [name, wrapper()] as const,
  ),
  ["env", wrapper("-u --unset -C --chdir -S --split-string -a --argv0 -P")],
  ["exec", wrapper("-a")],
  ["time", wrapper("-f --format -o --output")],
  ["nice", wrapper("-n --adjustment")],
  ["ionice", wrapper("-c --class -n --classdata")],
  ["stdbuf", wrapper("-i -o -e --input --output --error")],
  ["strace", wrapper("-e -o -p -s -E -P")],
  ["timeout", wrapper("-s --signal -k --kill-after", 1)],
  ["taskset", wrapper("", 1)],
  ["chrt", wrapper("", 1)],
  ["flock", wrapper("-w --timeout -E --conflict-exit-code", 1)],
  ["xargs", wrapper("-a -d -E -I -L -n -P -s --arg-file --delimiter --max-args --max-procs --max-chars")],
  ["watch", wrapper("-n --interval")],
  ["parallel", wrapper("-j --jobs")],
  ["sudo", wrapper("-u -g -h -p -C -D --user --group")],
  ["npx", PACKAGE_RUNNER],
  ["bunx", PACKAGE_RUNNER],
  ["uvx", PACKAGE_RUNNER],
]);

/** Programs that run a command after one of these subcommands. */
const RUNNERS: ReadonlyMap<string, ReadonlySet<string>> = new Map([
  ...["npm", "pnpm", "yarn", "bun", "bundle"].map((name) => [name, wordSet("exec x dlx")] as const),
  ...["uv", "poetry", "pipenv", "pipx"].map((name) => [name, wordSet("run")] as const),
]);

const SHELLS: ReadonlySet<string> = wordSet("sh bash dash ash zsh ksh mksh fish csh tcsh");
const SHELL_VALUES: ReadonlySet<string> = wordSet("-o -O --rcfile --init-file");
const FIND_ACTIONS: ReadonlySet<string> = wordSet("-exec -execdir -ok -okdir");
const SCRIPT_OPTIONS: ReadonlySet<string> = wordSet("-c --call --command");
const GIT_SCRIPT_OPTIONS: ReadonlySet<string> = wordSet("-x --exec --extcmd --tree-filter --index-filter");
/** Stands for the arguments that xargs reads. */
const PIPED: Argument = { value: "$_", dynamic: true };

export function unwrap(name: string, args: readonly Argument[]): Inner | undefined {
  if (SHELLS.has(name)) return unwrapShell(args);
  if (name === "eval") return { scripts: [joined(args)] };
  if (name === "trap") return { scripts: operandsOf(args).slice(0, 1) };
  if (name === "alias") return { scripts: args.map((one) => ({ ...one, value: one.value.replace(/^[^=]*=?/, "") })) };
  if (name === "source" || name === ".") return { readsScript: isStream(args[0]) };
  if (name === "script") return { scripts: valuesOf(args, SCRIPT_OPTIONS) };
  if (name === "find") return { commands: findActions(args) };
  if (name === "git") return unwrapGit(args);
  if (name === "command" && /^-[vV]$/.test(args[0]?.value ?? "")) return undefined;

  const subcommands = RUNNERS.get(name);
  const [subcommand] = subcommands ? operandsOf(args, PACKAGE_RUNNER.valued) : [];
  if (subcommand && subcommands?.has(subcommand.value))
    return unwrapProgram("npx", args.slice(args.indexOf(subcommand) + 1), PACKAGE_RUNNER);
  const known = WRAPPERS.get(name);
  return known && unwrapProgram(name, args, known);
}

function unwrapProgram(name: string, args: readonly Argument[], { valued, skip }: Wrapper): Inner {
  let at = 0;
  for (let own = skip; at < args.length; at++) {
    const argument = args[at] as Argument;
    if (isOption(argument) || argument.value === "-") at += takesValue(argument.value, valued) ? 1 : 0;
    else if (!/^\w+=/.test(argument.value) && own-- === 0) break;
  }
  const [options, command] = [args.slice(0, at), args.slice(at)];
  if (name === "watch" || name === "parallel") return { scripts: [joined(command)] };
  if (name === "xargs") {
    const [marker = { value: "{}" }] = valuesOf(options, wordSet("-I --replace"));
    return { commands: command.length > 0 ? [[...filledIn(command, marker.value), PIPED]] : [] };
  }
  if (name === "env") {
    const split = valuesOf(options, wordSet("-S --split-string"));
    const [directory] = valuesOf(options, wordSet("-C --chdir"));
    return split.length > 0
      ? { scripts: [joined([...split, ...command])], directory }
      : { commands: [command], directory };
  }
  if (name === "flock" && options.at(-1)?.value === "-c") return { scripts: command.slice(0, 1) };
  return { commands: [command], scripts: valued === PACKAGE_RUNNER.valued ? valuesOf(options, SCRIPT_OPTIONS) : [] };
}

function unwrapShell(args: readonly Argument[]): Inner {
  const [first] = operandsOf(
    args.map((one) => (/^\+[oO]$/.test(one.value) ? { value: "-o" } : one)),
    SHELL_VALUES,
  ).filter(({ value }) => !/^\+\w+$/.test(value));
  const flags = args.slice(0, first ? args.indexOf(first) : undefined).map(({ value }) => value);
  if (flags.some((flag) => /^-[a-zA-Z]*c/.test(flag))) return { scripts: [first ?? PIPED] };
  if (flags.includes("--version")) return {};
  return { readsScript: !first || isStream(first) || flags.some((flag) => /^-[a-zA-Z]*s/.test(flag)) };
}

function unwrapGit(args: readonly Argument[]): Inner {
  const after = (first: string, second: string): Argument[] => {
    const at = args.findIndex(({ value }) => value === second);
    return at > 0 && args.some(({ value }) => value === first) ? args.slice(at + 1) : [];
  };
  const runsScripts = args.some(({ value }) => /^(?:rebase|difftool|filter-branch)$/.test(value));
  const each = after("submodule", "foreach").filter(({ value }) => !/^--(?:recursive|quiet)$/.test(value));
  return {
    commands: [after("bisect", "run")],
    scripts: [...(runsScripts ? valuesOf(args, GIT_SCRIPT_OPTIONS) : []), ...(each.length > 0 ? [joined(each)] : [])],
  };
}

function findActions(args: readonly Argument[]): Argument[][] {
  const commands: Argument[][] = [];
  let current: Argument[] | undefined;
  for (const argument of args) {
    if (argument.value === ";" || argument.value === "+") current = undefined;
    else if (current) current.push(argument);
    else if (FIND_ACTIONS.has(argument.value)) {
      current = [];
      commands.push(current);
    }
  }
  return commands.map((command) => filledIn(command, "{}"));
}

function filledIn(command: readonly Argument[], marker: string): Argument[] {
  return command.map((argument) => (argument.value.includes(marker) ? { ...argument, dynamic: true } : argument));
}

function isStream(argument: Argument | undefined): boolean {
  return /^(?:-$|<\(|\/dev\/(?:stdin|fd\/)|\/proc\/)/.test(argument?.value ?? "");
}

function joined(args: readonly Argument[]): Argument {
  return { value: args.map(({ value }) => value).join(" "), dynamic: args.some(({ dynamic }) => dynamic) };
}
