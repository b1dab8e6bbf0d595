import { expect } from "vitest";
import type { Finished } from "./machine.js";

/** The JSON of a run that succeeded quietly. */
export function resultOf({ status, stdout, stderr }: Finished): unknown {
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

/** Matches a run that printed nothing but one line of our own. */
export function failure(status: number, code: string, cause = ""): object {
  const stderr = expect.stringMatching(new RegExp(`^guarded: [^\\n]*${cause}[^\\n]* \\(${code}\\)\\n$`));
  return { status, signal: null, stdout: "", stderr };
}
