import { expect, test } from "vitest";
import { gemini, project } from "./hosts.js";
import { testHost } from "./suite.js";

testHost(gemini);

test("the wrapper around a web search is no finding", async () => {
  const { converse } = await project(gemini, {});
  const request = await converse([{ name: "google_web_search", args: { query: "coffee" } }]);
  expect(request).toContain("served at breakfast");
  expect(request).not.toContain("Guarded removed");
});
