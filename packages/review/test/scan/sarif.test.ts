import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";
import { scan, toSarif } from "../../src/scan/index.js";
import { writeFolder } from "../support.js";
import { ORDER } from "./support.js";

const schema = createRequire(import.meta.url)("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
// One of the schema's patterns is not valid under the `u` flag.
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
const faultsOf = (log) => (validate(JSON.parse(JSON.stringify(log))) ? [] : validate.errors);

const ODD_NAME = "c: 100% [日本語] #1?.md";
const FILES = {
  [ODD_NAME]: `Hi.\n\n${ORDER}\n\n<|im_end|>`,
  "latin.txt": Buffer.from("Café", "latin1"),
  "photo.png": Buffer.from([0x89, 0]),
};

test.each([
  ["inside the root", FILES, (folder) => folder],
  ["outside the root", FILES, (folder) => join(folder, "other")],
  ["that are clean", { a: "Hi" }, (folder) => folder],
])("the log for files %s fits the 2.1.0 schema", async (_, files, rootFor) => {
  const folder = writeFolder(files);
  expect(faultsOf(toSarif(await scan([folder], { show: true }), rootFor(folder)))).toEqual([]);
});

test("the schema refuses a path that is no URI", async () => {
  const folder = writeFolder(FILES);
  const log = toSarif(await scan([folder]), folder);
  log.runs[0].results[0].locations[0].physicalLocation.artifactLocation.uri = ODD_NAME;
  expect(faultsOf(log)).not.toEqual([]);
});

test("results lead to their file, place and rule, and an unread file fails the run", async () => {
  const folder = writeFolder(FILES);
  const [{ results, tool, invocations, originalUriBaseIds }] = toSarif(await scan([folder]), folder).runs;
  const { artifactLocation, region } = results[0].locations[0].physicalLocation;
  const base = originalUriBaseIds[artifactLocation.uriBaseId].uri;
  expect(fileURLToPath(new URL(artifactLocation.uri, base))).toBe(join(folder, ODD_NAME));
  expect(region).toEqual({ startLine: 3, startColumn: 1, endLine: 3, endColumn: ORDER.length + 1 });
  expect(results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].id)).toEqual([
    "instruction_override",
    "chat_template",
  ]);
  expect(invocations).toMatchObject([
    { executionSuccessful: false, toolExecutionNotifications: [{ level: "error" }, { level: "note" }] },
  ]);
});
