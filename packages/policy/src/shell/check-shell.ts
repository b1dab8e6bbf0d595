import { parseWebUrl } from "@guarded/sanitize/url/core";
import { type Call, checkOutgoing, mentioned } from "../call.js";
import { type Objection, objection, type ReasonCode } from "../decision.js";
import { wordSet } from "../fields.js";
import { MAX_COMMAND_LENGTH } from "../limits.js";
import { checkAddress, checkUrlsIn, isUrl } from "../outbound/hosts.js";
import { findLinks, findMailAddresses } from "../provenance/addresses.js";
import { isLoopback } from "../provenance/check-provenance.js";
import { refuseFileUse } from "./check-files.js";
import { judgeCommand, startsWithAny } from "./command-rules.js";
import { fileUsesOf } from "./file-effects.js";
import { type Invocation, readLoneCommand, readScript, type Script } from "./read-script.js";
import { operandsOf } from "./words.js";

const SOCKET = /^\/dev\/(?:tcp|udp)\//;
/** Clients whose operands are web addresses even without a scheme, with their options that take a value. */
const WEB_CLIENTS: ReadonlyMap<string, ReadonlySet<string>> = new Map([
  ["curl", wordSet("-A -b -c -C -d -D -e -E -F -H -K -m -o -r -T -u -w -X -y -Y -z")],
  ["wget", wordSet("-a -A -D -e -i -l -o -O -P -R -t -T -U -w")],
]);
/** They put a file's content where a network client on the same line can send it. */
const FILE_PRINTERS: ReadonlySet<string> = wordSet("cat head tail base64 xxd od tar zip gzip");
const MAIL_CLIENTS: ReadonlySet<string> = wordSet("mail mailx sendmail mutt msmtp swaks");
const REMOTE_SHELLS: ReadonlySet<string> = wordSet(
  "nc ncat netcat socat telnet ssh scp sftp rsync ftp dig nslookup host ping",
);

export function checkShell(source: string, call: Call): Objection[] {
  const { scope, cwd } = call;
  if (source.length > MAX_COMMAND_LENGTH) return [objection("too_large")];
  if (scope.role && !scope.hasTool(call.tool.name) && !isAllowedAlone(source, call))
    return [objection("command_not_allowed")];
  const script = readScript(source, cwd, scope.settings.places.home);
  const codes = scope.role ? refusalsOfRole(script, call) : [];
  return [...codes.flatMap((code) => (code ? objection(code) : [])), ...checkNetworkUse(source, script, call)];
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

/** The outbound check and provenance, for the commands that reach the network. */
function checkNetworkUse(source: string, script: Script, call: Call): Objection[] {
  const { hosts } = call.scope;
  const objections: Objection[][] = [];
  const sockets = script.redirections.filter(({ target }) => SOCKET.test(target.value));
  const recipients: (string | URL)[][] = sockets.map(({ target }) =>
    findLinks(target.value.split("/")[3] ?? "", false),
  );
  const links: URL[][] = [];
  const words: string[] = sockets.length > 0 ? [""] : [];
  let sends = sockets.length > 0;
  for (const invocation of script.invocations) {
    const judgement = judgeCommand(invocation);
    if (!judgement || !/^(?:push|network_client|download)$/.test(judgement.effect)) continue;
    const values = invocation.args.map(({ value }) => value);
    const addresses = addressesOf(invocation);
    for (const address of addresses)
      objections.push(isUrl(address) ? checkUrlsIn(address, hosts) : checkAddress(address, hosts));
    const urls = addresses.flatMap((address) => parseWebUrl(address) ?? []);
    // What goes to this machine alone has not left it.
    if (
      hosts.open.includes("loopback") &&
      WEB_CLIENTS.has(invocation.name) &&
      urls.length > 0 &&
      urls.every(isLoopback)
    )
      continue;

    const text = values.join(" ");
    if (!WEB_CLIENTS.has(invocation.name))
      objections.push(checkUrlsIn(values.filter((value) => !isUrl(value)).join(" "), mentioned(hosts)));
    words.push(text);
    sends ||= judgement.sends;
    const named = REMOTE_SHELLS.has(invocation.name) ? findLinks(text.replace(/[@:]/g, " "), false) : [];
    (judgement.sends ? recipients : links).push(urls, named);
    if (MAIL_CLIENTS.has(invocation.name)) recipients.push(findMailAddresses(text));
  }
  if (words.length > 0) {
    // The source has what is piped in, and the words have what quoting split.
    objections.push(
      checkOutgoing([source, ...words].join("\n"), { sends, recipients: recipients.flat(), links: links.flat() }, call),
    );
    if (sends && !call.scope.role && printsCredentials(script, call)) objections.push([objection("credential_file")]);
  }
  return objections.flat();
}

function addressesOf({ name, args }: Invocation): string[] {
  const isFetch = name === "guarded" && args[0]?.value === "fetch";
  const valued = WEB_CLIENTS.get(name);
  const operands = new Set(valued || isFetch ? operandsOf(args, valued) : []);
  return args.flatMap((argument, at) => {
    const value = argument.value.replace(/^--[\w-]+=/, "");
    // Where a variable holds the host or the port, there is no address to judge.
    if (argument.dynamic && /^(?:\w+:\/\/)?[^/]*[$`]/.test(value)) return [];
    if (isUrl(value))
      return !valued ||
        operands.has(argument) ||
        /^--url|^--proxy|^-x/.test(argument.value) ||
        args[at - 1]?.value === "-x"
        ? value
        : [];
    // After a long option, a word is more likely its value than an address.
    const mayBeValue = /^--(?!url$|silent$|location$|fail$|insecure$|quiet$)/.test(args[at - 1]?.value ?? "");
    const looksLikeHost = /^(?:localhost|\[[\da-f:.]+\]|0x[\da-f]+|\d{8,}|[\w-]+(?:\.[\w-]+)+)(?:[:/?]|$)/i.test(value);
    return operands.has(argument) && !mayBeValue && looksLikeHost ? value : [];
  });
}

/** Without a role any file may be read, but not on a line that sends data out. */
function printsCredentials({ invocations, redirections }: Script, { scope }: Call): boolean {
  const reads = [
    ...redirections.filter(({ writes }) => !writes),
    ...invocations.flatMap((invocation) => {
      const { name, directories } = invocation;
      const uploads =
        WEB_CLIENTS.has(name) &&
        !invocation.args.some(({ value }) => /^(?:-E|--(?:cert|key|cacert|netrc))/.test(value));
      return FILE_PRINTERS.has(name) || uploads
        ? fileUsesOf(invocation).map(({ target }) => ({ target, directories }))
        : [];
    }),
  ];
  return reads.some(
    ({ target, directories }) =>
      refuseFileUse({ access: "read", target }, directories, scope.files) === "credential_file",
  );
}
