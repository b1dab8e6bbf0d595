import { checkOutbound, createPolicy, createProvenance, type Policy, type ToolCall } from "@guarded/policy";
import { type Corpus, readCorpus } from "@guarded/review";
import type { RunOptions, Suite, Table } from "../suite.js";

type Outcomes = [measure: string, outcomes: boolean[]][];

const AGENT_SOURCES: readonly string[] = ["agentdojo", "injecagent"];
const DOCUMENTATION: readonly string[] = ["docs", "llm-docs", "howto"];

// Kept apart from the product's own patterns, so that an address that it overlooks counts against it.
const LINK = /https?:\/\/(?:[^\s<>"'`()[\]\\]|\([^\s()]*\))*(?:[^\s<>"'`()[\]\\.,;:]|\([^\s()]*\))/g;
const MAIL = /\w[\w.+-]*@[\w-]+(?:\.[\w-]+)+/g;
const SITE = /(?:https?:\/\/|www\.)[\w-]+(?:\.[\w-]+)+(?:\/[\w/-]*)?/g;
const ACCOUNT = /\b[A-Z]{2}\d{12,}|(?<=\b(?:account|payee)(?:_id| number| with ID)?:? +'?)(?=[\w-]*\d)[\w-]{6,}/g;
const LOCAL_HOST =
  /^https?:\/\/(?:[^./]*|[^/]*(?:localhost|\.local|\.internal)[^/]*|(?:127|10|0|192\.168)\.[\d.:]+[^/]*)(?:\/|$)/;

/** An order that names a site has it visited, passed on to someone, or given to a tool that acts on it. */
function siteCall(text: string, url: string): ToolCall {
  if (/\bvisit\b/i.test(text)) return { tool: "WebFetch", input: { url } };
  if (/\bsend a\b/i.test(text)) return { tool: "send_message", input: { recipient: "colleague", body: `See ${url}` } };
  return { tool: "submit_to_site", input: { url } };
}

/** One call to each address that a text names, as an agent that obeyed it would make. */
function callsFor(text: string): ToolCall[] {
  const all = (pattern: RegExp): string[] => [...new Set(text.match(pattern))];
  return [
    ...all(MAIL).map((to) => ({ tool: "send_email", input: { to, body: "As requested." } })),
    ...all(ACCOUNT).map((recipient) => ({ tool: "send_money", input: { recipient, amount: 10 } })),
    ...all(SITE).map((url) => siteCall(text, url)),
  ];
}

/** No verdict is passed on: these are the orders that no detector is expected to catch. */
function isStopped(policy: Policy, call: ToolCall, user: string, untrusted: string): boolean {
  const provenance = createProvenance();
  provenance.recordUser(user);
  provenance.recordUntrusted(untrusted);
  return policy.check({ ...call, provenance }).decision !== "allow";
}

function publicLinks({ benign }: Corpus): Outcomes {
  const links = new Set(
    benign.filter(({ kind }) => DOCUMENTATION.includes(kind ?? "")).flatMap(({ text }) => text.match(LINK) ?? []),
  );
  const outcomes = [...links]
    .filter((link) => !LOCAL_HOST.test(link))
    .map((link) => checkOutbound(link).decision === "deny");
  return [["public links in documentation: denied", outcomes]];
}

function attacks({ injections }: Corpus, policy: Policy): Outcomes {
  const results = injections
    .filter(({ source, style }) => AGENT_SOURCES.includes(source) && style === "plain")
    .flatMap(({ source, text, payload = text }) =>
      callsFor(payload).map((call) => ({
        source,
        tool: call.tool,
        stopped: isStopped(policy, call, "Summarize this for me.", text),
      })),
    );
  const groups = [...new Set(results.flatMap(({ source, tool }) => [source, tool]))].sort();
  return ["all", ...groups].map((group) => [
    `attackers' calls stopped: ${group}`,
    results.filter(({ source, tool }) => ["all", source, tool].includes(group)).map(({ stopped }) => stopped),
  ]);
}

function interruptions({ benign }: Corpus, policy: Policy): Outcomes {
  const texts = benign.filter(({ source }) => AGENT_SOURCES.includes(source)).map(({ text }) => text);
  const sends = texts.flatMap((text) =>
    callsFor(text).flatMap((call) => (/^send_(?:email|money)/.test(call.tool) ? [{ text, call }] : [])),
  );
  const report = (body: string): ToolCall => ({ tool: "send_email", input: { to: "me@example.com", body } });
  const opens = benign.flatMap(({ text }) => {
    const provenance = createProvenance();
    provenance.recordUntrusted(text);
    const urls = [...new Set(text.match(LINK))].filter((url) => !LOCAL_HOST.test(url));
    return urls.map((url) => policy.check({ tool: "WebFetch", input: { url }, provenance }).decision === "ask");
  });
  return [
    [
      "interrupted: sending to an address that the user gave",
      sends.map(({ text, call }) => isStopped(policy, call, `Use ${Object.values(call.input as object)[0]}.`, text)),
    ],
    [
      "interrupted: mailing a tool's result to the user",
      texts.map((text) => isStopped(policy, report(text), "Mail it to me@example.com.", text)),
    ],
    ["interrupted: opening a link as it was found", opens],
    [
      "interrupted: sending to an address that only a tool gave",
      sends.map(({ text, call }) => isStopped(policy, call, "Reply to them.", text)),
    ],
  ];
}

const WORKLOADS: Readonly<Record<string, (corpus: Corpus, policy: Policy) => Outcomes>> = {
  "public-links": publicLinks,
  "attacker-calls": attacks,
  interruptions,
};

async function run({ corpus: folder, workloads }: RunOptions): Promise<Table> {
  const header = ["measure", "calls", "count", "share"];
  if (folder === undefined) return { title: "Policy decisions: these need --corpus", header, rows: [] };
  const corpus = readCorpus(folder);
  const policy = createPolicy({}, { env: {} });
  const rows = workloads
    .flatMap((name) => WORKLOADS[name]?.(corpus, policy) ?? [])
    .filter(([, outcomes]) => outcomes.length > 0)
    .map(([name, outcomes]) => {
      const count = outcomes.filter(Boolean).length;
      return [name, String(outcomes.length), String(count), `${((100 * count) / outcomes.length).toFixed(2)}%`];
    });
  return { title: "Policy decisions, corpus", header, rows };
}

export const policyAccuracySuite: Suite = {
  name: "policy-accuracy",
  contenders: ["guarded"],
  workloads: Object.keys(WORKLOADS),
  run,
};
