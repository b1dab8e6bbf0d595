import type { Sanitizer } from "@guarded/sanitize";
import { type DiffOptions, protectedChanges, readCommits, readDiff } from "./git/changes.js";
import type { Mirror } from "./git/mirror.js";
import { readLog } from "./records/log.js";
import { type RequestRow, toStatus } from "./records/requests.js";
import type { Store } from "./records/store.js";
import type { ChangeFinding, Review } from "./types.js";

export interface ShowOptions extends DiffOptions {
  sanitizer?: Pick<Sanitizer, "inspectAsync">;
}

type Inspector = NonNullable<ShowOptions["sanitizer"]>;

export async function review(
  store: Store,
  mirror: Mirror,
  request: RequestRow,
  options: DiffOptions,
  sanitizer: Inspector,
): Promise<Review> {
  const { id, sha } = request;
  const base_sha = request.base_sha ?? (await mirror.baseSha());
  const [commits, protected_paths, changes] = await Promise.all([
    readCommits(mirror, sha, base_sha),
    protectedChanges(mirror, sha, base_sha),
    readDiff(mirror, sha, base_sha, options),
  ]);
  const findings: ChangeFinding[][] = [];
  for (const commit of commits) findings.push(await find(sanitizer, commit.sha, `${commit.author}\n${commit.message}`));
  // The signs at the start of a diff's lines would break up a sentence that spans two.
  findings.push(await find(sanitizer, "diff", changes.diff.replace(/(^|\n)[-+ ]/g, "$1")));
  return {
    ...toStatus(request),
    base_sha,
    commits,
    protected_paths,
    ...changes,
    findings: findings.flat(),
    checks: JSON.parse(request.checks),
    log: readLog(store, id),
  };
}

async function find(sanitizer: Inspector, source: string, text: string): Promise<ChangeFinding[]> {
  let line = 1;
  let lineEnd = text.indexOf("\n");
  return (await sanitizer.inspectAsync(text)).map(({ category, rule, start, end }) => {
    for (; lineEnd !== -1 && lineEnd < start; lineEnd = text.indexOf("\n", lineEnd + 1)) line++;
    return { source, line, category, rule, text: text.slice(start, end) };
  });
}
