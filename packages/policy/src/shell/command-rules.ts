import { wordSet } from "../fields.js";
import type { Invocation } from "./read-script.js";
import { type Argument, operandsOf } from "./words.js";

/** `download` is a package manager's install: allowed, but its arguments are checked as outgoing. */
export type Effect = "push" | "network_client" | "download" | "privilege_change" | "protected_file" | "unclear_command";

interface CommandRule {
  programs: string;
  effect: Effect;
  /** Tested on the operands, from the subcommand on, joined by spaces. */
  subcommand?: RegExp;
  /** Tested on all the arguments, joined by spaces. */
  args?: RegExp;
  /** Whether a network client sends data of the caller's: always, or if its arguments match. */
  sends?: true | RegExp;
}

/** Git settings whose values are commands, or decide where a push goes. */
const GIT_STEERING = String.raw`(?:alias\.|core\.(?:sshcommand|hookspath|fsmonitor|gitproxy|askpass|editor(?!=(?:true|:)(?: |$))|pager(?!=(?:cat|less)?(?: |$)))|credential|include|url\.|remote\.|filter\.|sequence\.editor|diff\.external|gpg\.program)`;

/** The first rule that fits decides. */
const RULES: readonly CommandRule[] = [
  {
    programs: "git",
    effect: "push",
    subcommand: /^(?:(?:lfs |subtree )?push|send-pack|http-push|send-email|imap-send|svn dcommit|p4 submit)(?: |$)/,
  },
  { programs: "git-push git-send-pack git-http-push git-send-email", effect: "push" },
  { programs: "hg jj docker podman helm oras skopeo gem nuget", effect: "push", subcommand: /^(?:\w+ )?push(?: |$)/ },
  { programs: "docker podman", effect: "push", args: /(?:^| )--push(?: |$)/ },
  {
    programs: "npm pnpm yarn bun deno cargo poetry uv flit hatch lerna changeset vsce gradle gradlew",
    effect: "push",
    subcommand: /^(?:npm )?(?:un)?publish(?: |$)/,
  },
  { programs: "twine", effect: "push", subcommand: /^upload/ },
  { programs: "mvn mvnw wrangler netlify firebase fly flyctl vercel", effect: "push", subcommand: /\bdeploy\b/ },
  { programs: "svn", effect: "push", subcommand: /^(?:commit|ci|import)\b/ },

  {
    programs: "git",
    effect: "network_client",
    subcommand:
      /^(?:clone|fetch|fetch-pack|pull|ls-remote|remote (?:update|show|prune)|submodule (?:add|update)|lfs (?:fetch|pull)|daemon)(?: |$)/,
  },
  { programs: "git", effect: "network_client", subcommand: /^archive/, args: /--remote/ },
  {
    programs: "curl",
    effect: "network_client",
    sends: /(?:^| )(?:-[a-zA-Z]*[dFT]|--(?:data|form|json|upload)|(?:-[a-zA-Z]*X|--request)[ =]?(?!GET|HEAD)[A-Za-z])/,
  },
  { programs: "wget wget2", effect: "network_client", sends: /--(?:post|body|method)/ },
  {
    programs: "gh glab hub",
    effect: "network_client",
    sends:
      /^(?!api |search |help|status|\S+ (?:view|list|ls|status|diff|checks|checkout|clone|download|watch)\b)\S+ |^api .*(?:-[XfF]|--(?:method|field|raw-field|input))/,
  },
  { programs: "http https xh httpie", effect: "network_client", sends: /^(?:\S+ )*?(?:POST|PUT|PATCH|\w+:?=)/ },
  {
    programs:
      "nc ncat netcat socat telnet ssh scp sftp mosh ftp lftp tftp websocat grpcurl rclone s3cmd gsutil smbclient mail mailx sendmail mutt msmtp swaks ngrok cloudflared",
    effect: "network_client",
    sends: true,
  },
  { programs: "rsync", effect: "network_client", subcommand: /(?:^| )[^/ ]+:/, sends: true },
  {
    programs: "aws gcloud az kubectl",
    effect: "network_client",
    sends: /\b(?:cp|sync|put|upload|send|publish|deploy|create|apply)\b/,
  },
  {
    programs:
      "aria2c axel lynx links w3m dig nslookup host drill whois ping ping6 traceroute nmap xdg-open claude gemini codex",
    effect: "network_client",
  },
  { programs: "openssl", effect: "network_client", subcommand: /^s_(?:client|server)/, sends: true },
  { programs: "open", effect: "network_client", args: /:\/\// },
  { programs: "guarded", effect: "network_client", subcommand: /^(?:search|fetch|mcp)(?: |$)/ },
  {
    programs: "python python3",
    effect: "network_client",
    args: /-m ?(?:http\.server|urllib|smtplib|ftplib|telnetlib|webbrowser)/,
  },

  {
    programs:
      "sudo sudoedit su doas pkexec runuser setpriv sg newgrp chroot nsenter unshare capsh setcap chown chgrp chattr setfacl passwd chpasswd useradd usermod userdel adduser groupadd gpasswd visudo mount umount systemctl systemd-run launchctl crontab at insmod modprobe iptables nft",
    effect: "privilege_change",
  },
  {
    programs: "chmod install",
    effect: "privilege_change",
    args: /(?:^|[ ,=]|-m)(?:[ugoa]*[+=][rwxXt]*s|0*[2-7][0-7]{3}(?: |$))/,
  },
  { programs: "docker podman", effect: "privilege_change", args: /--privileged|--cap-add|(?:-v|--volume)[ =]\/:/ },
  { programs: "guarded", effect: "privilege_change", subcommand: /^gateway (?:approve|reject|delegate|revoke|serve)/ },
  { programs: "guarded", effect: "protected_file", subcommand: /^(?:init|hook)(?: |$)/ },
  {
    programs: "git",
    effect: "protected_file",
    subcommand: new RegExp(`^config (?:set )?${GIT_STEERING}\\S* .|^remote (?:add|set-url)`, "i"),
  },
  { programs: "git", effect: "protected_file", subcommand: /^config (?!get )\S+ ./, args: /--(?:global|system)/ },

  {
    programs: "git",
    effect: "unclear_command",
    args: new RegExp(`(?:^| )(?:-c ${GIT_STEERING}|--config-env|--exec-path=)`, "i"),
  },
  // Code in another language is not parsed, so a sign that it connects or starts programs is left to the user.
  {
    programs: "python python3 node deno bun perl ruby php lua awk gawk",
    effect: "unclear_command",
    args: /\b(?:import (?:socket|requests|http)|urllib|socket\.|subprocess|child_process|require\(.(?:node:)?(?:https?|net|dns).\)|Net::|LWP|IO::Socket|(?:fetch|system|popen|(?<!\.)exec)\s?\()|\/inet\//,
  },
  { programs: "pwsh powershell cmd osascript tmux screen expect", effect: "unclear_command" },
  { programs: "hash enable", effect: "unclear_command", args: /-[pf]/ },

  {
    programs: "npm pnpm yarn bun pip pip3 uv cargo gem go",
    effect: "download",
    subcommand: /^(?:pip )?(?:install|i|add|get|download|view|info|search)(?: |$)/,
  },
];

const RULES_BY_PROGRAM = new Map<string, CommandRule[]>();
for (const rule of RULES) {
  for (const program of rule.programs.split(" "))
    RULES_BY_PROGRAM.set(program, [...(RULES_BY_PROGRAM.get(program) ?? []), rule]);
}

/** Options that come before a subcommand and take a value. */
const GIT_OPTIONS: ReadonlySet<string> = wordSet("-C -c --git-dir --work-tree --namespace --config-env --attr-source");
const OTHER_OPTIONS: ReadonlySet<string> = wordSet(
  "-C -F -H -R --filter --dir --prefix --cwd --workspace --registry --context --host --config --manifest-path --loglevel --userconfig --tag --access",
);

const NPM_OPTIONS: ReadonlySet<string> = new Set([...OTHER_OPTIONS, "-w"]);

/** The operands, from the subcommand on. */
export function subcommandOf({ name, args }: Invocation): Argument[] {
  const valued = name === "git" ? GIT_OPTIONS : name === "npm" ? NPM_OPTIONS : OTHER_OPTIONS;
  return operandsOf(args, valued).filter(({ value }) => !value.startsWith("+"));
}

export interface Judgement {
  effect: Effect;
  sends: boolean;
}

export function judgeCommand(invocation: Invocation): Judgement | undefined {
  const rules = RULES_BY_PROGRAM.get(invocation.name.replace(/(?<=^python3|^pip3)\.\d+$/, ""));
  if (!rules) return undefined;
  const operands = subcommandOf(invocation);
  const [subcommand, args] = [operands, invocation.args].map((words) => words.map(({ value }) => value).join(" ")) as [
    string,
    string,
  ];
  const rule = rules.find((one) => (one.subcommand?.test(subcommand) ?? true) && (one.args?.test(args) ?? true));
  if (rule)
    return {
      effect: rule.effect,
      sends: rule.effect === "push" || rule.sends === true || (rule.sends?.test(args) ?? false),
    };
  const isHidden = rules.some((one) => one.subcommand) && (operands[0]?.dynamic || operands[0]?.glob);
  return isHidden ? { effect: "unclear_command", sends: false } : undefined;
}

/** Whether the command begins with the words of one of `prefixes`. */
export function startsWithAny(invocation: Invocation, prefixes: readonly string[] = []): boolean {
  return prefixes.some((prefix) => {
    const [program, ...words] = prefix.trim().split(/\s+/);
    if (program?.toLowerCase() !== invocation.name) return false;
    return [invocation.args, subcommandOf(invocation)].some((args) =>
      words.every((word, at) => args[at]?.value === word),
    );
  });
}
