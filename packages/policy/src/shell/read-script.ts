import { type Command, forEachChild, parse, type Redirect, type SyntaxNode } from "unbash";
import { absolute } from "../files/resolve.js";
import { MAX_PATH_LENGTH } from "../limits.js";
import { type Argument, operandsOf, readWord } from "./words.js";
import { unwrap } from "./wrappers.js";

/** Where a command may run, the likeliest first: a `cd` can fail or be skipped. `undefined` is an unknown place. */
export type Directories = readonly (string | undefined)[];

export interface Invocation {
  /** In lower case, without its folder or `.exe`. */
  name: string;
  args: readonly Argument[];
  directories: Directories;
}

export interface Redirection {
  target: Argument;
  writes: boolean;
  directories: Directories;
}

/** All that a command line would run and open, at any depth. */
export interface Script {
  invocations: Invocation[];
  redirections: Redirection[];
  /** Some part does not parse, or is known only when it runs. */
  unclear: boolean;
}

const MAX_NESTING = 16;
const MAX_DIRECTORIES = 8;
/** Setting one of these changes which program runs, or what `~` and `cd` mean. */
const STEERING_VARIABLE =
  /^(?:HOME|CDPATH|BASH_ENV|ENV|PROMPT_COMMAND|LD_PRELOAD|DYLD_INSERT_LIBRARIES|GIT_(?:DIR|WORK_TREE|SSH\w*|EXEC_PATH|EXTERNAL_DIFF|CONFIG_(?:COUNT|PARAMETERS)))\+?=/;
/** Git runs the values of these as commands. */
const COMMAND_VARIABLE = /^(?:GIT_(?:SEQUENCE_)?)?(?:EDITOR|PAGER)=/;

export function readScript(source: string, cwd: string, home: string): Script {
  const reader = new ScriptReader(cwd, home);
  reader.read(source);
  return reader.script;
}

/** The words of a command line that is one simple command and nothing else. */
export function readLoneCommand(source: string, home: string): Argument[] | undefined {
  const { commands, errors } = parse(source);
  const { command, background } = commands[0] ?? {};
  if (errors?.length || commands.length !== 1 || background || command?.type !== "Command") return undefined;
  if (!command.name || command.prefix.length > 0 || !command.redirects.every(isDuplication)) return undefined;
  const words = [command.name, ...command.args].flatMap((word) => readWord(word, home));
  return words.some(({ dynamic }) => dynamic) ? undefined : words;
}

/** Also for a package that a runner such as npx is given. */
function programName(written: string): string {
  const path = written.replace("@guarded/cli", "guarded").toLowerCase();
  return path.slice(path.lastIndexOf("/") + 1).replace(/\.exe$|(?<=.)@[\w.]+$/, "");
}

/** As in `2>&1`, which opens no file. */
function isDuplication(node: SyntaxNode): boolean {
  return node.type === "Redirect" && node.operator.endsWith("&") && /^(?:\d+-?|-)$/.test(node.target?.text ?? "");
}

class ScriptReader {
  readonly script: Script = { invocations: [], redirections: [], unclear: false };
  #directories: Directories;
  #depth = 0;

  constructor(
    cwd: string,
    readonly home: string,
  ) {
    this.#directories = [cwd];
  }

  read(source: string): void {
    this.#visit(parse(source));
  }

  readonly #visit = (node: SyntaxNode): void => {
    const before = this.#directories;
    if (node.type === "Script" && node.errors?.length) this.script.unclear = true;
    if ((node.type === "CommandExpansion" || node.type === "ProcessSubstitution") && !node.script)
      this.script.unclear = true;
    if (node.type === "Assignment")
      this.#assign(node.value.type === "Word" ? `${node.name}=${node.value.value}` : node.text);
    // A file that a variable is set to is as good as named by the command that uses it.
    if (node.type === "Assignment" && node.value.type === "Word") this.#note("=", readWord(node.value, this.home));
    if (node.type === "Redirect") this.#redirect(node);
    if (node.type === "For" && node.wordlist)
      this.#note(
        "for",
        node.wordlist.flatMap((word) => readWord(word, this.home)),
      );

    // Only after && is it certain that a cd took place.
    if (node.type === "AndOr" && !node.operators.includes("||")) {
      const passed = [...before];
      for (const command of node.commands) {
        this.#visit(command);
        passed.push(...this.#directories);
      }
      this.#mayAlsoBe([...new Set(passed)]);
    } else if (node.type === "AndOr" || node.type === "Pipeline") {
      for (const command of node.commands) {
        const earlier = this.#directories;
        this.#visit(command);
        this.#mayAlsoBe(earlier);
      }
    } else if (/(?:Expansion|Substitution)$/.test(node.type)) this.#nested(() => forEachChild(node, this.#visit));
    else forEachChild(node, this.#visit);

    if (node.type === "Command") this.#command(node);
    else if (node.type === "Subshell" || node.type === "CommandExpansion") this.#directories = before;
    else if (node.type === "Statement") this.#mayAlsoBe(before);
    // A loop or a function may change directory any number of times.
    else if (/^(?:For|ArithmeticFor|While|Function)$/.test(node.type) && this.#directories !== before)
      this.script.unclear = true;
  };

  #mayAlsoBe(others: Directories): void {
    if (others.every((directory) => this.#directories.includes(directory))) return;
    const all = [...new Set([...this.#directories, ...others])];
    this.#directories = all.length > MAX_DIRECTORIES ? [all[0], undefined] : all;
  }

  #enter(target: Argument): void {
    const isKnown = !target.dynamic && !target.glob && target.value !== "-";
    const enter = (from: string | undefined): string | undefined =>
      isKnown && (from !== undefined || target.value.startsWith("/")) ? absolute(target.value, from ?? "") : undefined;
    this.#directories = [
      ...new Set(
        this.#directories.map(enter).map((path) => (path && path.length <= MAX_PATH_LENGTH ? path : undefined)),
      ),
    ];
  }

  #assign(text: string): void {
    if (STEERING_VARIABLE.test(text)) this.script.unclear = true;
    if (COMMAND_VARIABLE.test(text)) this.#nested(() => this.read(text.replace(COMMAND_VARIABLE, "")));
  }

  #redirect(node: Redirect): void {
    if (!node.target || isDuplication(node) || node.target.parts?.[0]?.type === "ProcessSubstitution") return;
    for (const target of readWord(node.target, this.home)) {
      this.script.redirections.push({ target, writes: node.operator.includes(">"), directories: this.#directories });
    }
  }

  #command({ name, args, redirects }: Command): void {
    if (!name) return;
    const input = redirects.findLast((redirect) => redirect.operator.startsWith("<"));
    let stdin: Argument | undefined;
    if (input?.type === "HereDoc")
      stdin = { value: input.body.text, dynamic: !input.delimiter?.quoted && /[$`\\]/.test(input.body.text) };
    if (input?.type === "HereString" && input.target) [stdin] = readWord(input.target, this.home);
    this.#run(
      [name, ...args].flatMap((word) => readWord(word, this.home)),
      stdin,
    );
  }

  #note(name: string, args: readonly Argument[]): void {
    this.script.invocations.push({ name, args, directories: this.#directories });
  }

  #run([program, ...args]: readonly Argument[], stdin: Argument | undefined): void {
    if (!program) return;
    if (program.dynamic || program.glob || program.value === "") this.script.unclear = true;
    const name = programName(program.value);
    this.#note(name, args);
    if (name === "env") for (const { value } of args) this.#assign(value);
    if (name === "cd" || name === "pushd") this.#enter(operandsOf(args)[0] ?? { value: this.home });
    if (name === "popd") this.#enter({ value: "-" });

    const inner = unwrap(name, args);
    if (!inner) return;
    const before = this.#directories;
    if (inner.directory) this.#enter(inner.directory);
    const piped = inner.readsScript ? [stdin ?? { value: "", dynamic: true }] : [];
    this.#nested(() => {
      for (const command of inner.commands ?? []) this.#run(command, stdin);
      for (const { value, dynamic } of [...(inner.scripts ?? []), ...piped]) {
        if (dynamic) this.script.unclear = true;
        this.read(value);
      }
    });
    this.#mayAlsoBe(before);
  }

  #nested(read: () => void): void {
    if (this.#depth >= MAX_NESTING) {
      this.script.unclear = true;
      return;
    }
    this.#depth++;
    read();
    this.#depth--;
  }
}
