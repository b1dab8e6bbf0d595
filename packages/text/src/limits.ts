import { GuardedError } from "@guarded/sanitize";

/** Arrays and objects inside one another. `JSON.stringify` itself gives up at a few thousand. */
export const MAX_DEPTH: number = 1_000;

/** JSON in a string in JSON. Each layer is read in full, so this bounds the time. */
export const MAX_JSON_LAYERS: number = 16;

export function tooDeep(limit: number, unit: string): GuardedError {
  return new GuardedError("value_too_deep", `The value is nested too deeply: the limit is ${limit} ${unit}.`);
}
