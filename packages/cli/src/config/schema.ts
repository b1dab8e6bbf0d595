import type { AsyncDetector } from "@guarded/sanitize";
import { GuardedError } from "@guarded/sanitize/url/core";
import * as v from "valibot";

const path = v.pipe(v.string(), v.nonEmpty("must not be an empty path"));

/** Passes the object itself on, not a copy: a detector may be a class instance with state. */
const detector = v.custom<AsyncDetector>(
  (value) => v.is(v.object({ id: v.string(), detect: v.function() }), value),
  "must be a detector: an object with an id and a detect function",
);

/** `defineRules` checks what is inside. */
const pack = v.custom<object>((value) => typeof value === "object" && value !== null);

const entries = {
  packs: v.optional(v.array(v.union([path, pack], "must be a path or a rule pack"), "must be a list"), []),
  detectors: v.optional(v.array(v.union([path, detector], "must be a path or a detector"), "must be a list"), []),
  disable: v.optional(v.array(v.string("must be a string"), "must be a list"), []),
  // `createSanitizer` checks these.
  allow: v.optional(v.any()),
  level: v.optional(v.any()),
  timeoutMs: v.optional(v.number("must be a number")),
  // `parsePolicyConfig` checks this.
  policy: v.optional(v.unknown()),
  trustedPaths: v.optional(v.array(path, "must be a list"), []),
};

const configSchema = v.pipe(
  v.custom<object>((value) => v.is(pack, value) && !Array.isArray(value), "must be an object"),
  v.strictObject(entries, `is not a known key (the keys are ${Object.keys(entries).join(", ")})`),
);

export type Config = v.InferOutput<typeof configSchema>;

export function invalidConfig(file: string, fault: string): GuardedError {
  return new GuardedError("invalid_config", `${file}: ${fault}.`);
}

export function parseConfig(value: unknown, file: string): Config {
  return parse(configSchema, value, file, "the configuration");
}

/** The default export of a detector module: one detector, or a list. */
export function parseDetectors(value: unknown, file: string): AsyncDetector[] {
  return parse(v.array(detector), [value].flat(), file, "the default export");
}

function parse<T>(schema: v.GenericSchema<unknown, T>, value: unknown, file: string, subject: string): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const isKey = issue.path?.[0]?.type === "object";
  throw invalidConfig(file, `${isKey ? v.getDotPath(issue) : subject} ${issue.message}`);
}
