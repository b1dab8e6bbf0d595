import type { Call } from "../call.js";
import { type Objection, objection, type ReasonCode } from "../decision.js";
import { MAX_COMMAND_GLOBS, MAX_COMMAND_LENGTH, MAX_COMMAND_WORDS } from "../limits.js";
import { isUrl } from "../outbound/hosts.js";
import { refuseFileUse } from "./check-files.js";
import { checkNetworkUse, SOCKET } from "./check-network.js";
import { judgeCommand, startsWithAny } from "./command-rules.js";
import { fileUsesOf } from "./file-effects.js";
import { readLoneCommand, readScript, type Script } from "./read-script.js";

export function checkShell(source: string, call: Call): Objection[] {
  const { scope, cwd } = call;
  if (source.length > MAX_COMMAND_LENGTH) return [objection("too_large")];
  if (scope.role && !scope.hasTool(call.tool.name) && !isAllowedAlone(source, call))
    return [objection("command_not_allowed")];
  const script = readScript(source, cwd, scope.settings.places.home);
  if (scope.role && hasTooManyWords(script)) return [objection("too_large")];
  const codes = scope.role ? refusalsOfRole(script, call) : [];
  return [...codes.flatMap((code) => (code ? objection(code) : [])), ...checkNetworkUse(source, script, call)];
}

function hasTooManyWords({ invocations, redirections }: Script): boolean {
  let [words, globs] = [0, 0];
  for (const args of [...invocations.map(({ args }) => args), redirections.map(({ target }) => target)]) {
    words += args.length;
    for (const { glob } of args) if (glob) globs++;
  }
  return words > MAX_COMMAND_WORDS || globs > MAX_COMMAND_GLOBS;
}

function isAllowedAlone(source: string, { scope }: Call): boolean {
  const [program, ...args] = readLoneCommand(source, scope.settings.places.home) ?? [];
  // A configuration can be a module, which would run. A pattern could expand to that option, and a URL cannot.
  if (!program || args.some(({ value, glob }) => /^--config(?:=|$)/.test(value) || (glob && !isUrl(value))))
    return false;
  return startsWithAny({ name: program.value, args, directories: [] }, scope.role?.allowCommands);
}

function refusalsOfRole({ invocations, redirections, unclear }: Script, { scope }: Call): (ReasonCode | undefined)[] {
  const { role, files } = scope;
  const codes: (ReasonCode | undefined)[] = unclear ? ["unclear_command"] : [];
  for (const invocation of invocations) {
    if (startsWithAny(invocation, role?.denyCommands)) codes.push("command_not_allowed");
    const effect = judgeCommand(invocation)?.effect;
    if (effect !== "download" && !startsWithAny(invocation, role?.allowCommands)) codes.push(effect);
    for (const use of fileUsesOf(invocation)) codes.push(refuseFileUse(use, invocation.directories, files));
  }
  for (const { target, writes, directories } of redirections) {
    codes.push(
      SOCKET.test(target.value)
        ? "network_client"
        : refuseFileUse({ access: writes ? "write" : "read", target }, directories, files),
    );
  }
  return codes;
}
