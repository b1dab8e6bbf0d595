import { GuardedError } from "@guarded/sanitize";

export const TASK_BRANCH_PREFIX: string = "bot/task-";

/** Each value ends up in a path, a ref, a log or an environment, and none of these forms means anything there. */
export const FORMS = {
  repo: { pattern: /^\w[\w.-]{0,63}$/, rule: "1 to 64 letters, digits, _, . or -, starting with a letter or digit" },
  task: {
    pattern: /^[A-Za-z0-9][\w-]{0,63}$/,
    rule: "1 to 64 letters, digits, _ or -, starting with a letter or digit",
  },
  sha: { pattern: /^[0-9a-f]{40}$/, rule: "a full commit SHA: 40 lower-case hexadecimal digits" },
  id: { pattern: /^[0-9a-f]{12}$/, rule: "12 lower-case hexadecimal digits" },
  user: { pattern: /^[\w.@-]{1,64}$/, rule: "a user name" },
} as const;

export function invalidArgument(message: string): GuardedError {
  return new GuardedError("invalid_argument", message);
}

export function valid(kind: keyof typeof FORMS, value: unknown): string {
  const { pattern, rule } = FORMS[kind];
  if (typeof value === "string" && pattern.test(value)) return value;
  throw invalidArgument(`The ${kind} must be ${rule}.`);
}

export function taskBranch(task: string): string {
  return TASK_BRANCH_PREFIX + valid("task", task);
}
