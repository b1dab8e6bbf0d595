// The real agent programs, each with a scripted model behind a mock of its API.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { networkInterfaces } from "node:os";
import { json, text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { Machine } from "../../gemini/test/support/machine.js";
import { startMock } from "../../gemini/test/support/mock-api.js";

if (Object.keys(networkInterfaces()).join() !== "lo") throw new Error("Run this suite through .ci/e2e/hooks.sh.");

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const besideClaude = createRequire(realpathSync(here("node_modules/@anthropic-ai/claude-code/package.json")));

async function startAnthropicMock(nextCall) {
  const bodies = [];
  const server = createServer(async (request, response) => {
    if (!/^\/v1\/messages(\?|$)/.test(request.url)) return response.writeHead(404).end("{}");
    const body = await json(request);
    const isAgent = body.tools?.length > 0;
    if (isAgent) bodies.push(body);
    const call = isAgent ? nextCall() : undefined;
    const [block, delta] = call
      ? [
          { type: "tool_use", id: `toolu_${bodies.length}`, name: call.name, input: {} },
          { type: "input_json_delta", partial_json: JSON.stringify(call.args) },
        ]
      : [
          { type: "text", text: "" },
          { type: "text_delta", text: "Done." },
        ];
    const usage = { input_tokens: 10, output_tokens: 5 };
    const message = {
      id: `msg_${bodies.length}`,
      type: "message",
      role: "assistant",
      model: body.model,
      content: [],
      usage,
    };
    const events = [
      { type: "message_start", message },
      { type: "content_block_start", index: 0, content_block: block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ];
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, lastRequest: () => bodies.at(-1)?.messages };
}

export const claudeCode = {
  name: "claude-code",
  settings: ".claude/settings.json",
  program: besideClaude.resolve(`@anthropic-ai/claude-code-linux-${process.arch}/claude`),
  args: ["--permission-mode", "default", "--allowedTools", "Read,Write,Edit,Bash,Grep,Skill,mcp__notes", "-p"],
  startApi: startAnthropicMock,
  env: (url) => ({
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: "dummy-key",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    SHELL: "/bin/bash",
  }),
  homeFiles: (mcpServers) => ({ ".claude.json": { mcpServers } }),
  read: (file_path) => ({ name: "Read", args: { file_path } }),
  write: (file_path, content) => ({ name: "Write", args: { file_path, content } }),
  edit: (file_path, old_string, new_string) => ({ name: "Edit", args: { file_path, old_string, new_string } }),
  shell: (command) => ({ name: "Bash", args: { command } }),
  grep: (pattern) => ({ name: "Grep", args: { pattern, output_mode: "content" } }),
  skill: (skill) => ({ name: "Skill", args: { skill } }),
  mcp: { name: "mcp__notes__get_note", args: {} },
};

export const gemini = {
  name: "gemini",
  settings: ".gemini/settings.json",
  program: here("../../gemini/e2e/node_modules/@google/gemini-cli/bundle/gemini.js"),
  args: ["--approval-mode", "yolo", "-m", "flash", "-p"],
  async startApi(nextCall) {
    const { url, requests } = await startMock({ calls: () => [nextCall()].filter(Boolean) });
    return { url, lastRequest: () => requests.findLast(({ kind }) => kind === "agent")?.body.contents };
  },
  env: () => ({ GEMINI_CLI_NO_RELAUNCH: "true", GEMINI_CLI_TRUST_WORKSPACE: "true", NO_BROWSER: "true" }),
  homeFiles: (mcpServers) => ({
    ".gemini/settings.json": {
      security: { auth: { selectedType: "gemini-api-key" } },
      privacy: { usageStatisticsEnabled: false },
      tools: { useRipgrep: false },
      mcpServers,
    },
  }),
  read: (file_path) => ({ name: "read_file", args: { file_path } }),
  write: (file_path, content) => ({ name: "write_file", args: { file_path, content } }),
  edit: (file_path, old_string, new_string) => ({
    name: "replace",
    args: { file_path, old_string, new_string, instruction: "Change it." },
  }),
  shell: (command) => ({ name: "run_shell_command", args: { command } }),
  grep: (pattern) => ({ name: "grep_search", args: { pattern } }),
  skill: (name) => ({ name: "activate_skill", args: { name } }),
  mcp: { name: "mcp_notes_get_note", args: {} },
};

/** A scratch project. `converse` has the model make the calls in turn, and gives its last request as text. */
export async function project(host, files, { guarded = true } = {}) {
  const script = [];
  const api = await host.startApi(() => script.shift());
  const machine = new Machine(api.url, host.env(api.url));
  machine.env.PATH += ":/usr/bin:/bin";
  machine.link("guarded", here("../../cli/dist/main.js"));
  const cwd = machine.path("project");
  const path = (name) => `${cwd}/${name}`;
  mkdirSync(cwd);
  for (const [name, content] of Object.entries(files)) machine.write(`project/${name}`, content);
  const servers =
    "note.txt" in files ? { notes: { command: "node", args: [here("notes-server.mjs"), path("note.txt")] } } : {};
  for (const [name, value] of Object.entries(host.homeFiles(servers)))
    machine.write(`home/${name}`, JSON.stringify(value));

  async function run(program, args) {
    const child = spawn(program, args, {
      cwd,
      env: machine.env,
      stdio: ["ignore", "pipe", "pipe"],
      timeout: 90_000,
      killSignal: "SIGKILL",
    });
    const [[status], ...output] = await Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]);
    expect(status, output.join("\n")).toBe(0);
  }
  if (guarded) await run("guarded", ["init", host.name]);
  const read = (name) => (existsSync(path(name)) ? readFileSync(path(name), "utf8") : undefined);
  return {
    machine,
    path,
    read,
    changeHooks(change) {
      const settings = JSON.parse(read(host.settings));
      change(settings.hooks);
      writeFileSync(path(host.settings), JSON.stringify(settings));
    },
    async converse(calls, prompt = "Look at the project.") {
      script.push(...calls);
      await run(host.program, [...host.args, prompt]);
      expect(script).toEqual([]);
      return JSON.stringify(api.lastRequest());
    },
  };
}
