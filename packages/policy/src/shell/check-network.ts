import { parseWebUrl } from "@guarded/sanitize/url/core";
import { type Call, checkOutgoing, mentioned } from "../call.js";
import { type Objection, objection } from "../decision.js";
import { wordSet } from "../fields.js";
import { checkAddress, checkUrlsIn, isLoopback, isUrl } from "../outbound/hosts.js";
import { findLinks, findMailAddresses } from "../provenance/addresses.js";
import { refuseFileUse } from "./check-files.js";
import { judgeCommand } from "./command-rules.js";
import { fileUsesOf } from "./file-effects.js";
import type { Invocation, Script } from "./read-script.js";
import { type Argument, operandsOf } from "./words.js";

/** Bash opens a connection for these. */
export const SOCKET: RegExp = /^\/dev\/(?:tcp|udp)\//;

/** Clients whose operands are web addresses even without a scheme, with their options that take a value. */
const WEB_CLIENTS: ReadonlyMap<string, ReadonlySet<string>> = new Map([
  [
    "curl",
    wordSet(`
    -A -b -c -C -d -D -e -E -F -H -K -m -o -r -T -u -w -X -y -Y -z --output --output-dir --header --data --data-raw
    --data-binary --data-urlencode --json --form --upload-file --referer --user --user-agent --cookie --cookie-jar
    --cert --key --cacert --config --dump-header --write-out --noproxy --unix-socket`),
  ],
  [
    "wget",
    wordSet(
      "-a -A -D -e -i -l -o -O -P -R -t -T -U -w --output-document --output-file --input-file --header --post-data --post-file --referer",
    ),
  ],
  ["guarded", wordSet("--config --from")],
]);
/** Clients whose operands name a host, as in `user@host:path`. */
const HOST_CLIENTS: ReadonlySet<string> = wordSet(
  "git nc ncat netcat socat telnet ssh scp sftp rsync ftp dig nslookup host ping http https xh",
);
const MAIL_CLIENTS: ReadonlySet<string> = wordSet("mail mailx sendmail mutt msmtp swaks");
/** They put a file's content where a network client on the same line can send it. */
const FILE_PRINTERS: ReadonlySet<string> = wordSet("cat head tail base64 xxd od tar zip gzip");
const BARE_ADDRESS =
  /^(?:[^\s/@]+@)?(?:localhost|\[[\da-f:.]+\]|0x[\da-f.x]+|\d{8,}|\d+(?:\.\d+){3}|127\.[\d.]+|(?:[\w-]+\.)+[a-z][\w-]*)\.?(?:[:/?]|$)/i;
const EXPANSION = /\$\([^()]{0,500}\)|\$\{[^{}]{0,500}\}|\$\w+|`[^`]{0,500}`/g;
const UNKNOWN = "_unknown_";

interface Connection {
  text: string;
  sends: boolean;
  addresses: (string | URL)[];
  objections: Objection[];
}

/** The outbound check and provenance, for the commands that reach the network. */
export function checkNetworkUse(source: string, script: Script, call: Call): Objection[] {
  const connections: Connection[] = script.invocations.flatMap((invocation) => connectionOf(invocation, call) ?? []);
  for (const { target } of script.redirections) {
    const addresses = SOCKET.test(target.value) && findLinks(target.value.split("/")[3] ?? "", false);
    if (addresses) connections.push({ text: "", sends: true, addresses, objections: [] });
  }
  if (connections.length === 0) return [];

  const sends = connections.some((connection) => connection.sends);
  const addressesWhere = (sending: boolean): (string | URL)[] =>
    connections.flatMap((one) => (one.sends === sending ? one.addresses : []));
  const destinations = {
    sends,
    recipients: addressesWhere(true),
    links: addressesWhere(false).filter((one) => one instanceof URL),
  };
  // The source has what is piped in, and the words have what quoting split.
  const text = [source, ...connections.map((connection) => connection.text)].join("\n");
  const isFed = sends || destinations.links.some(({ href }) => href.includes(UNKNOWN));
  const uploads = isFed && !call.scope.role && printsCredentials(script, call) ? [objection("credential_upload")] : [];
  return [
    ...connections.flatMap(({ objections }) => objections),
    ...checkOutgoing(text, destinations, call),
    ...uploads,
  ];
}

function connectionOf(invocation: Invocation, { scope: { hosts } }: Call): Connection | undefined {
  const { name, args } = invocation;
  const { effect, sends = false } = judgeCommand(invocation) ?? {};
  if (effect !== "push" && effect !== "network_client" && effect !== "download") return undefined;
  const text = args.map(({ value }) => value).join(" ");
  const valued = name === "guarded" && args[0]?.value !== "fetch" ? undefined : WEB_CLIENTS.get(name);
  if (valued) {
    const words = operandsOf(args, valued)
      .concat(args.filter(({ value }) => /^--(?:url|proxy)=/.test(value)))
      .map(spelled);
    const written = words.filter((word) => hasKnownHost(word) && (isUrl(word) || BARE_ADDRESS.test(word)));
    const addresses = written.flatMap((address) => parseWebUrl(address) ?? []);
    const objections = written.flatMap((address) =>
      isUrl(address) ? checkUrlsIn(address, hosts) : checkAddress(address, hosts),
    );
    // What goes to this machine alone has not left it.
    const staysHere = addresses.length > 0 && addresses.every(isLoopback) && words.every(hasKnownHost);
    return staysHere && objections.length === 0 ? undefined : { text, sends, addresses, objections };
  }

  // Git and package managers are pointed at local folders and at a company's own servers every day.
  const words = args.map(spelled).filter((word) => hasKnownHost(word) && !/^(?:\w+\+)?file:/.test(word));
  const named = words.filter(
    (word) => isUrl(word) || (HOST_CLIENTS.has(name) && (name !== "git" || word.includes(":"))),
  );
  const addresses = named.flatMap((word) => findLinks(isUrl(word) ? word : word.replace(/[@:]/g, " "), false));
  const mailboxes = MAIL_CLIENTS.has(name) ? findMailAddresses(text) : [];
  return {
    text,
    sends,
    addresses: [...addresses, ...mailboxes],
    objections: checkUrlsIn(words.join(" "), mentioned(hosts)),
  };
}

/** With a stand-in for each expansion, so that `https://$(whoami).example.com` still shows its site. */
function spelled({ value, dynamic }: Argument): string {
  const word = value.replace(/^--[\w-]+=/, "");
  return dynamic ? word.replace(EXPANSION, UNKNOWN).replace(new RegExp(`:${UNKNOWN}(?=/|$)`), "") : word;
}

function hasKnownHost(word: string): boolean {
  const authority = word.replace(/^\w+:\/\//, "").split("/", 1)[0] ?? "";
  return !authority.replace(/:\d+$/, "").endsWith(UNKNOWN) && !authority.includes(`${UNKNOWN}@`);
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
