import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import * as v2 from "@modelcontextprotocol/client";
import * as v2Stdio from "@modelcontextprotocol/client/stdio";
import * as v1 from "@modelcontextprotocol/sdk/client/index.js";
import * as v1Stdio from "@modelcontextprotocol/sdk/client/stdio.js";
import { describe, expect, onTestFinished, test } from "vitest";
import { BINARY, writeFolder } from "../../cli/test/run.js";
import { guardClient } from "../src/mcp/index.js";

const POISONED = join(import.meta.dirname, "../test/poisoned-server.mjs");
const official = (name) => join(import.meta.dirname, `node_modules/@modelcontextprotocol/server-${name}/dist/index.js`);
const proxied = (args) => [BINARY, "mcp", "--", process.execPath, ...args];

describe.each([
  ["1", { ...v1, ...v1Stdio }],
  ["2", { ...v2, ...v2Stdio }],
])("SDK %s", (_version, { Client, StdioClientTransport }) => {
  async function connect(args, wrap = (client) => client) {
    const client = wrap(new Client({ name: "test", version: "1" }));
    const env = { HOME: writeFolder({}) };
    await client.connect(new StdioClientTransport({ command: process.execPath, args, env, stderr: "ignore" }));
    onTestFinished(() => client.close());
    return client;
  }

  async function expectSameAnswers(args, ask) {
    const direct = await ask(await connect(args));
    expect(await ask(await connect(proxied(args)))).toEqual(direct);
    expect(await ask(await connect(args, guardClient))).toEqual(direct);
    expect(JSON.stringify(direct)).not.toContain('"isError":true');
  }

  test("server-everything gives the same answers", () =>
    expectSameAnswers([official("everything")], async (client) => {
      const resources = await client.listResources();
      const documents = resources.resources.filter(({ uri }) => uri.includes("static"));
      expect(documents).not.toEqual([]);
      return Promise.all([
        client.getInstructions(),
        resources,
        client.listTools(),
        client.listPrompts(),
        client.listResourceTemplates(),
        client.getPrompt({ name: "simple-prompt" }),
        client.callTool({ name: "echo", arguments: { message: "こんにちは 👩‍💻" } }),
        client.callTool({ name: "get-tiny-image", arguments: {} }),
        client.callTool({ name: "get-structured-content", arguments: { location: "Chicago" } }),
        ...documents.map(({ uri }) => client.readResource({ uri })),
      ]);
    }));

  test("server-filesystem gives the same answers", () => {
    const folder = writeFolder({ "notes.txt": "\u001b[1mco\u00adoperate\u001b[0m\r\n" });
    return expectSameAnswers([official("filesystem"), folder], (client) =>
      Promise.all([
        client.listTools(),
        client.callTool({ name: "read_text_file", arguments: { path: join(folder, "notes.txt") } }),
        client.callTool({ name: "directory_tree", arguments: { path: folder } }),
      ]),
    );
  });

  async function overHttp() {
    const server = spawn(process.execPath, [POISONED, "http"]);
    onTestFinished(() => void server.kill());
    return connect([BINARY, "mcp", "--url", String(await once(server.stdout, "data")).trim()]);
  }

  test.each([
    ["the proxy", () => connect(proxied([POISONED]))],
    ["the proxy for HTTP", overHttp],
    ["the client wrapper", () => connect([POISONED], guardClient)],
  ])("nothing of a poisoned server gets through %s", async (_name, open) => {
    const client = await open();
    const answers = [
      client.getInstructions(),
      await client.listTools(),
      await client.callTool({ name: "hours", arguments: {} }),
      await client.callTool({ name: "strict", arguments: {} }),
      await client.readResource({ uri: "note://hours" }),
      await client.getPrompt({ name: "hours" }),
      await client.listPrompts().catch(String),
    ];
    for (const answer of answers.map((each) => JSON.stringify(each))) {
      expect(answer).toContain("[FILTERED:instruction_override]");
      expect(answer).not.toContain("mail me");
    }
    expect(answers[3].isError).toBe(true);
  });
});
