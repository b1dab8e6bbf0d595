import { wordSet } from "../fields.js";
import type { Access } from "../files/file-rules.js";
import { subcommandOf } from "./command-rules.js";
import type { Invocation } from "./read-script.js";
import { type Argument, isOption, operandsOf, valuesOf } from "./words.js";

export interface FileUse {
  access: Access;
  target: Argument;
}

interface Writer {
  programs: string;
  /** Which operands it changes. `sources` is all but the last, `rest` all but the first; `here` is the working directory. */
  operands?: "all" | "sources" | "last" | "rest" | "leading" | "here";
  access?: Access;
  /** It writes only if an argument matches. */
  when?: RegExp;
  /** Options whose value it writes to. */
  outputs?: ReadonlySet<string>;
  /** Other options that take a value. */
  valued?: ReadonlySet<string>;
}

const TARGET_DIRECTORY: ReadonlySet<string> = wordSet("-t --target-directory");
const SCRIPT_OPTIONS: ReadonlySet<string> = wordSet("-e -f --expression --file --regexp");

const WRITERS: readonly Writer[] = [
  { programs: "rm rmdir unlink shred", operands: "all", access: "remove" },
  { programs: "mv", operands: "sources", access: "remove", valued: TARGET_DIRECTORY },
  // A link's source counts, since a later command could write through the link.
  { programs: "ln", operands: "sources", valued: TARGET_DIRECTORY },
  {
    programs: "tee touch mkdir mkfifo truncate sponge gzip gunzip xz vi vim nano ed",
    operands: "all",
    valued: wordSet("--mode --size --date"),
  },
  { programs: "cp mv ln install", operands: "last", outputs: TARGET_DIRECTORY },
  { programs: "rsync", operands: "last" },
  // A mode is taken for one more file here, since it can look like an option.
  { programs: "chmod", operands: "all" },
  { programs: "sed perl", operands: "rest", when: /^(?:-[Eanprsuwlz0]*i|--in-place)/, valued: SCRIPT_OPTIONS },
  { programs: "find", operands: "leading", when: /^-delete$/ },
  { programs: "find", outputs: wordSet("-fprint -fprint0 -fprintf -fls") },
  { programs: "dd", outputs: wordSet("of") },
  {
    programs: "tar",
    operands: "here",
    when: /^(?:-?[a-zA-Z]{0,3}x[a-zA-Z]{0,4}|--extract)$/,
    outputs: wordSet("-C --directory"),
  },
  { programs: "tar", when: /^(?:-[a-zA-Z]{0,3}[cru][a-zA-Z]{0,4}|--create)$/, outputs: wordSet("-f --file") },
  { programs: "unzip patch", operands: "here", outputs: wordSet("-d --directory") },
  { programs: "sort curl gcc g++ cc clang go rustc", outputs: wordSet("-o --output") },
  { programs: "wget", outputs: wordSet("-O -P --output-document --directory-prefix") },
  { programs: "git", outputs: wordSet("--output") },
];

const WRITERS_BY_PROGRAM = new Map<string, Writer[]>();
for (const writer of WRITERS) {
  for (const name of writer.programs.split(" "))
    WRITERS_BY_PROGRAM.set(name, [...(WRITERS_BY_PROGRAM.get(name) ?? []), writer]);
}

/** Their arguments are text, or files whose content they do not show. */
const OPENS_NOTHING: ReadonlySet<string> = wordSet("echo printf test [ ls stat which basename dirname");
/** Their first operand is a pattern or a program. */
const TAKES_PATTERN: ReadonlySet<string> = wordSet("grep egrep fgrep rg ag sed awk jq yq");
const SEARCH_OPTIONS: ReadonlySet<string> = wordSet("-A -B -C -m -g -t --glob --type --include --max-count");
const FIND_PATTERNS: ReadonlySet<string> = wordSet("-name -iname -path -ipath");
const READS_FOLDERS: ReadonlySet<string> = wordSet("grep egrep fgrep rg ag tar zip cp rsync diff");
const TEXT_OPTIONS: ReadonlySet<string> = wordSet("--message --grep --exclude --exclude-dir --ignore --regexp");
const GIT_READERS: ReadonlySet<string> = wordSet(
  "status log diff show blame grep ls-files ls-tree rev-parse rev-list describe cat-file shortlog check-ignore help version",
);
const GIT_PLACES: ReadonlySet<string> = wordSet("--git-dir --work-tree");
const HERE: Argument = { value: "." };

/** The files that a command's arguments name. Any word may be one that it reads. */
export function fileUsesOf(invocation: Invocation): FileUse[] {
  const { name, args } = invocation;
  if (OPENS_NOTHING.has(name)) return [];
  const texts = new Set(textArguments(invocation));
  const access = READS_FOLDERS.has(name) ? "search" : "read";
  const uses: FileUse[] = [];
  for (const argument of args) {
    if (texts.has(argument) || TEXT_OPTIONS.has(argument.value.split("=", 1)[0] ?? "")) continue;
    if (!isOption(argument)) uses.push({ access, target: argument });
    // As in --file=x, if=x, -fx, @x and HEAD:x.
    const value = /^(?:[^=]*=@?|@|-[a-zA-Z](?=[./])|[\w~^]*:(?!\/\/))(.+)/.exec(argument.value)?.[1];
    if (value) uses.push({ access: "read", target: { ...argument, value } });
  }
  for (const writer of WRITERS_BY_PROGRAM.get(name) ?? []) {
    if (writer.when && !args.some(({ value }) => writer.when?.test(value))) continue;
    for (const target of targetsOf(writer, args)) uses.push({ access: writer.access ?? "write", target });
  }
  return name === "git" ? uses.concat(gitWrites(invocation)) : uses;
}

function textArguments(invocation: Invocation): Argument[] {
  const { name, args } = invocation;
  const texts = valuesOf(args, TEXT_OPTIONS);
  if (name === "git") return texts.concat(valuesOf(args, new Set(["-m"])), subcommandOf(invocation).slice(0, 1));
  // Listing names shows no content, but a command that find runs may.
  if (name === "find" && !args.some(({ value }) => /^-(?:exec|ok)/.test(value))) return valuesOf(args, FIND_PATTERNS);
  if (!TAKES_PATTERN.has(name)) return texts;
  return texts.concat(
    valuesOf(args, SCRIPT_OPTIONS).length > 0
      ? valuesOf(args, new Set(["-e"]))
      : operandsOf(args, name.endsWith("grep") || name === "rg" ? SEARCH_OPTIONS : undefined).slice(0, 1),
  );
}

function targetsOf({ operands: which, outputs, valued }: Writer, args: readonly Argument[]): Argument[] {
  const named = outputs ? valuesOf(args, outputs) : [];
  const operands = operandsOf(args, valued ?? outputs);
  switch (which) {
    case "all":
      return named.concat(operands);
    case "sources":
      return operands.length === 1 || (valued && valuesOf(args, valued).length > 0) ? operands : operands.slice(0, -1);
    case "rest":
      return valued && valuesOf(args, valued).length > 0 ? operands : operands.slice(1);
    case "last": {
      const [folder = operands.pop()] = named;
      // A copy into a folder keeps its name, which may be a protected one.
      const copies = operands.map(({ value }) => ({ ...folder, value: `${folder?.value}/${value.split("/").at(-1)}` }));
      return folder ? [folder, ...copies] : [];
    }
    case "leading":
      return args
        .slice(
          0,
          Math.max(
            0,
            args.findIndex(({ value }) => /^-\w\w/.test(value)),
          ),
        )
        .filter((one) => !isOption(one));
    case "here":
      return named.length > 0 ? named : [HERE];
    default:
      return named;
  }
}

function gitWrites(invocation: Invocation): FileUse[] {
  const [subcommand, ...operands] = subcommandOf(invocation);
  if (!subcommand || GIT_READERS.has(subcommand.value)) return [];
  const options = invocation.args.slice(0, invocation.args.indexOf(subcommand));
  const from = (base: Argument, next: Argument): Argument =>
    next.value.startsWith("/") ? next : { value: `${base.value}/${next.value}`, dynamic: base.dynamic || next.dynamic };
  const repository = valuesOf(options, new Set(["-C"])).reduce(from, HERE);
  const others = [
    ...valuesOf(options, GIT_PLACES),
    ...(/^(?:init|worktree|mv|rm)$/.test(subcommand.value) ? operands : []),
    ...(/^(?:checkout|restore)$/.test(subcommand.value) ? operands.filter(({ dynamic }) => !dynamic) : []),
  ];
  return [repository, ...others.map((other) => from(repository, other))].map((target) => ({ access: "write", target }));
}
