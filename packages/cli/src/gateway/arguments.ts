import { usageError } from "../arguments.js";

export const TEXT = { type: "string" } as const;

export function required<Name extends string>(
  values: { [Key in NoInfer<Name>]?: string },
  ...names: Name[]
): Record<Name, string> {
  const missing = names.filter((name) => !values[name]);
  if (missing.length > 0) throw usageError(`Give ${missing.map((name) => `--${name}`).join(", ")}.`);
  return values as Record<Name, string>;
}

export function oneId([id, ...extra]: string[]): string {
  if (id === undefined || extra.length > 0) throw usageError("Give one id.");
  return id;
}

export function noId(positionals: string[]): void {
  if (positionals.length > 0) throw usageError("This command takes only options.");
}

const UNIT_MS: Readonly<Record<string, number>> = { s: 1_000, m: 60_000, h: 3_600_000, d: 86_400_000 };

/** A time must name its zone: a guess would lengthen somebody's delegation. */
export function readExpiry(value: string): Date {
  const [, count, unit = ""] = /^(\d+)([smhd])$/.exec(value) ?? [];
  if (count !== undefined) return new Date(Date.now() + Number(count) * (UNIT_MS[unit] as number));
  const [, day] = /^(\d{4}-\d\d-\d\d)T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)$/.exec(value) ?? [];
  // Date would read 30 February as a day in March.
  if (day !== undefined && new Date(day).toJSON()?.startsWith(day)) return new Date(value);
  throw usageError("--expires takes a span such as 30m, 8h or 7d, or a time with its zone, such as 2030-01-31T18:00Z.");
}
