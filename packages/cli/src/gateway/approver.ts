import { type Gateway, type GatewayConfig, openGateway, REQUEST_STATES } from "@guarded/gateway";
import { GuardedError } from "@guarded/sanitize/url/core";
import { oneOf, parseArguments, readFormat } from "../arguments.js";
import { readJson } from "../config/files.js";
import { resolveSetup } from "../config/setup.js";
import { printJson, printNotice, printReport } from "../output.js";
import { formatList, formatLog, formatReview } from "../reports/gateway.js";
import { noId, oneId, readExpiry, required, TEXT } from "./arguments.js";

const REPORT = { config: TEXT, format: TEXT } as const;
const FLAG = { type: "boolean" } as const;

async function using<Result>(
  values: { config?: string },
  work: (gateway: Gateway) => Result,
): Promise<Awaited<Result>> {
  const { config: file } = required(values, "config");
  const gateway = openGateway((await readJson(file)) as GatewayConfig, { file });
  try {
    return await work(gateway);
  } finally {
    gateway.close();
  }
}

export async function list(args: string[]): Promise<void> {
  const { values, positionals } = parseArguments(args, { ...REPORT, repo: TEXT, state: TEXT });
  noId(positionals);
  const format = readFormat(values.format, "text");
  const state = values.state === undefined ? undefined : oneOf("--state", values.state, REQUEST_STATES);
  printReport(format, await using(values, (gateway) => gateway.list({ repo: values.repo, state })), formatList);
}

export async function show(args: string[]): Promise<void> {
  const { values, positionals } = parseArguments(args, { ...REPORT, history: FLAG, binary: FLAG });
  const { history, binary } = values;
  const id = oneId(positionals);
  const format = readFormat(values.format, "text");
  const review = await using(values, async (gateway) => {
    const { sanitizer } = await resolveSetup();
    return gateway.show(id, { history, binary, sanitizer });
  });
  printReport(format, review, () => formatReview(review, history === true));
}

export async function approve(args: string[]): Promise<void> {
  const { values, positionals } = parseArguments(args, { config: TEXT, sha: TEXT });
  const [id, { sha }] = [oneId(positionals), required(values, "sha")];
  const status = await using(values, (gateway) => gateway.approve(id, sha));
  const { state, problem } = status;
  if (state === "failed" && problem !== null) throw new GuardedError(problem.code, problem.message);
  printJson(status);
  if (state === "approved")
    printNotice(`Approved, and not pushed yet. ${problem?.message ?? "The service will push it."}`);
}

export async function reject(args: string[]): Promise<void> {
  const { values, positionals } = parseArguments(args, { config: TEXT, reason: TEXT });
  const id = oneId(positionals);
  printJson(await using(values, (gateway) => gateway.reject(id, values.reason)));
}

export async function delegate(args: string[]): Promise<void> {
  const options = { config: TEXT, repo: TEXT, action: TEXT, expires: TEXT, "max-uses": TEXT };
  const { values, positionals } = parseArguments(args, options);
  noId(positionals);
  const { repo, action, expires, "max-uses": uses } = required(values, "repo", "action", "expires", "max-uses");
  const terms = {
    repo,
    action: oneOf("--action", action, ["push", "merge"]),
    expiresAt: readExpiry(expires),
    maxUses: /^\d+$/.test(uses) ? Number(uses) : Number.NaN,
  };
  printJson(await using(values, (gateway) => gateway.delegate(terms)));
}

export async function revoke(args: string[]): Promise<void> {
  const { values, positionals } = parseArguments(args, { config: TEXT });
  const id = oneId(positionals);
  printJson(await using(values, (gateway) => gateway.revoke(id)));
}

export async function log(args: string[]): Promise<void> {
  const { values, positionals } = parseArguments(args, REPORT);
  const id = positionals.length === 0 ? undefined : oneId(positionals);
  printReport(readFormat(values.format, "text"), await using(values, (gateway) => gateway.log(id)), formatLog);
}
