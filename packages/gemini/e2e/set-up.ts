import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { Machine } from "../test/support/machine.js";
import { startMock } from "../test/support/mock-api.js";

if (Object.keys(networkInterfaces()).join() !== "lo") throw new Error("Run this suite through .ci/e2e/gemini.sh.");

const GEMINI = fileURLToPath(new URL("node_modules/@google/gemini-cli/bundle/gemini.js", import.meta.url));

/** A scratch machine with the real CLI, linked as npm links it, and a mock API. */
export async function setUp(scenario = {}, variables = {}) {
  const { url, requests } = await startMock(scenario);
  const machine = new Machine(url, variables);
  machine.link("gemini", GEMINI);
  return { machine, url, requests, kinds: () => requests.map(({ kind }) => kind) };
}
