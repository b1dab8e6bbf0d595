/** `*` is any run of characters and `?` any one. Not a regular expression, which an agent's pattern could stall. */
export function matchesWildcard(pattern: string, name: string): boolean {
  let at = 0;
  let star = -1;
  let resume = 0;
  for (let index = 0; index < name.length; ) {
    if (pattern[at] === "*") [star, resume] = [at++, index];
    else if (pattern[at] === "?" || pattern[at] === name[index]) [at, index] = [at + 1, index + 1];
    else if (star >= 0) [at, index] = [star + 1, ++resume];
    else return false;
  }
  while (pattern[at] === "*") at++;
  return at === pattern.length;
}

const MAX_ALTERNATIVES = 256;

/** What `a{b,c}` stands for, or `undefined` if that is too much to list. */
export function expandBraces(pattern: string): string[] | undefined {
  const done: string[] = [];
  const pending = [pattern];
  for (const text of pending) {
    const match = /\{([^{},]*,[^{}]*)\}/.exec(text);
    if (!match) done.push(text);
    for (const choice of match?.[1]?.split(",") ?? []) {
      if (pending.push(text.replace(match?.[0] ?? "", () => choice)) > MAX_ALTERNATIVES) return undefined;
    }
  }
  return done;
}
