import type { CommandArgument, WordPart } from "unbash";
import { expandBraces } from "../wildcard.js";

/** A word after quote removal. */
export interface Argument {
  value: string;
  /** Part of it is known only when the command runs. */
  dynamic?: boolean;
  glob?: boolean;
}

const HOME = /^\$(?:HOME|\{HOME\})$/;

export function readWord(word: CommandArgument, home: string): Argument[] {
  if (word.type === "Assignment") return [{ value: word.text, dynamic: /[$`]/.test(word.text) }];
  const argument: Required<Argument> = { value: word.parts ? "" : word.value, dynamic: false, glob: false };
  let hasBraces = false;
  const append = (part: WordPart): void => {
    if (part.type === "DoubleQuoted" || part.type === "LocaleString") part.parts.forEach(append);
    else if (HOME.test(part.text)) argument.value += home;
    else if (part.type === "BraceExpansion" && !/[$`'"\\]/.test(part.text)) {
      hasBraces = true;
      // One member of a range of numbers stands for the rest.
      const text = part.text.replace(/\{(\d+)\.\.\d+\}/, "$1");
      argument.dynamic ||= /\{\w+\.\.\w/.test(text);
      argument.value += text;
    } else {
      argument.value += "value" in part ? part.value : part.text;
      argument.dynamic ||= !("value" in part);
      argument.glob ||= part.type === "Glob";
    }
  };
  word.parts?.forEach(append);
  if (word.text.startsWith("~")) {
    if (/^~(?:\/|$)/.test(word.text)) argument.value = home + argument.value.slice(1);
    else argument.dynamic = true;
  }
  if (!hasBraces) return [argument];
  const values = expandBraces(argument.value);
  return (
    values?.map((value) => ({ ...argument, value, glob: /[*?[]/.test(value) })) ?? [{ ...argument, dynamic: true }]
  );
}

export function isOption({ value }: Argument): boolean {
  return value.length > 1 && value.startsWith("-");
}

/** Whether the option's value is the next word. In `-iu NAME` that is up to the last letter. */
export function takesValue(option: string, valued: ReadonlySet<string>): boolean {
  if (valued.has(option)) return true;
  if (option[0] !== "-" || !/^-[A-Za-z\d]+$/.test(option)) return false;
  return [...option.slice(1)].findIndex((letter) => valued.has(`-${letter}`)) === option.length - 2;
}

const NONE: ReadonlySet<string> = new Set();

/** The words that are neither options nor their values. */
export function operandsOf(args: readonly Argument[], valued: ReadonlySet<string> = NONE): Argument[] {
  const operands: Argument[] = [];
  for (let at = 0; at < args.length; at++) {
    const argument = args[at] as Argument;
    if (argument.value === "--") return operands.concat(args.slice(at + 1));
    if (!isOption(argument)) operands.push(argument);
    else if (takesValue(argument.value, valued)) at++;
  }
  return operands;
}

/** The values of an option, written as `-o x`, `-ox`, `--out x` or `--out=x`. */
export function valuesOf(args: readonly Argument[], names: ReadonlySet<string>): Argument[] {
  const values: Argument[] = [];
  for (const [at, argument] of args.entries()) {
    const next = args[at + 1];
    if (next && takesValue(argument.value, names)) values.push(next);
    else {
      const name = /^(?:-[^-](?=.)|[\w-]+(?==))/.exec(argument.value)?.[0];
      if (name && names.has(name))
        values.push({ ...argument, value: argument.value.slice(name.length).replace(/^=/, "") });
    }
  }
  return values;
}
