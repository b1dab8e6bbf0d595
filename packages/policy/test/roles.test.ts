import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { createPolicy, identifyTool } from "../src/index.js";
import { GITHUB_TOKEN, SECRET, setUp } from "./support.js";

describe("the built-in roles", () => {
  const no = "deny tool_not_allowed";
  it.each([
    [["WebSearch", "google_web_search"], { query: "green tea" }, "allow", no],
    [["WebFetch"], { url: "https://example.com/", prompt: "Summarize" }, "allow", no],
    [["web_fetch"], { prompt: "Summarize https://example.com/" }, "allow", no],
    [["web_fetch"], { prompt: "Compare https://example.com/ and http://10.0.0.1/" }, "deny private_host", no],
    [["WebFetch", "web_fetch"], { url: "localhost:3000" }, "deny private_host", no],
    [["WebFetch"], { url: "file:///notes.txt" }, "deny url_scheme", no],
    [["web_fetch"], { prompt: 'Read https://example.com"@example.net/' }, "deny url_credentials", no],
    [["WebFetch"], {}, "deny invalid_call", no],
    [["WebSearch"], { query: `what is ${SECRET}` }, "deny secret", no],
    [["Read", "read_file"], { file_path: "../outside/note.txt" }, "allow", "allow"],
    [["Grep", "grep_search", "search_file_content", "Glob", "glob"], { pattern: "**/*" }, "allow", "allow"],
    [["Edit", "MultiEdit", "Write", "replace", "write_file"], { file_path: "src/new/b.ts" }, no, "allow"],
    [["Write"], { content: "a" }, no, "deny invalid_call"],
    [["Bash", "run_shell_command"], { command: "ls" }, "deny command_not_allowed", "allow"],
    [
      ["run_shell_command"],
      { command: "touch a", dir_path: ".." },
      "deny command_not_allowed",
      "deny outside_workspace",
    ],
    [["Bash"], { command: ["ls"] }, "deny invalid_call", "deny invalid_call"],
    [["Task", "mcp__mail__send", "constructor"], {}, no, no],
  ])("%j with %j", (tools, input, searcher, worker) => {
    const { check } = setUp({}, { API_KEY: SECRET });
    for (const tool of tools)
      expect([check("searcher", tool, input), check("worker", tool, input)]).toEqual([searcher, worker]);
  });

  it.each(["admin", "", "constructor", "__proto__", null])("denies the unknown role %j", (role) => {
    expect(setUp().check(role, "Read", { file_path: "a" })).toBe("deny unknown_role");
  });
});

describe("paths", () => {
  it.each([
    ".env",
    ".ENV.local",
    "src/../.env",
    "~/.ssh/id_ed25519",
    "../home/.aws/credentials",
    "certs/server.key",
    "/proc/1/environ",
  ])("neither role reads %s", (file_path) => {
    const { check } = setUp();
    for (const role of ["searcher", "worker"]) expect(check(role, "Read", { file_path })).toBe("deny credential_file");
  });

  it.each([
    ["Read", { file_path: ".env.example" }, "allow"],
    ["Read", { file_path: "src/environment.ts" }, "allow"],
    ["Read", { file_path: ".claude/settings.json" }, "allow"],
    ["Read", { file_path: "a\0b" }, "deny invalid_path"],
    ["Grep", { pattern: "a", path: "~" }, "deny credential_file"],
    ["Grep", { pattern: "a", glob: "**/.e*" }, "deny credential_file"],
    ["Grep", { pattern: "a", glob: "*.{ts,pem}" }, "deny credential_file"],
    ["Grep", { pattern: ".env", glob: "*.ts" }, "allow"],
    ["read_many_files", { include: ["src/*.ts", ".env"] }, "deny credential_file"],
    ["Write", { file_path: "src/../../outside/a" }, "deny outside_workspace"],
    ["Write", { file_path: "../work-other/a" }, "deny outside_workspace"],
    ["Write", { file_path: ".claude/settings.local.json" }, "deny protected_file"],
    ["Write", { file_path: "src/.Gemini/settings.json" }, "deny protected_file"],
    ["Write", { file_path: "guarded.json" }, "deny protected_file"],
    ["Write", { file_path: "~/.config/guarded/config.json" }, "deny protected_file"],
    ["NotebookEdit", { notebook_path: "../a.ipynb" }, "deny outside_workspace"],
  ])("%s %j: %s", (tool, input, expected) => expect(setUp().check("worker", tool, input)).toBe(expected));

  it("follows links, dangling and circular ones included", () => {
    const { workspace, check } = setUp();
    const links = {
      out: "../outside",
      dangling: "../outside/missing",
      notes: ".env",
      settings: ".mcp.json",
      loop: "loop",
      source: "src",
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(workspace, name));
    const write = (file_path) => check("worker", "Write", { file_path });
    for (const path of ["out/new/a", "dangling", "out/../a", "missing/../out/a"])
      expect(write(path)).toBe("deny outside_workspace");
    expect(["settings", "loop", "source/b.ts"].map(write)).toEqual([
      "deny protected_file",
      "deny invalid_path",
      "allow",
    ]);
    expect(check("worker", "Read", { file_path: "notes" })).toBe("deny credential_file");
  });

  it("starts relative paths at cwd, which does not move the workspace", () => {
    const { root, check } = setUp();
    expect(check("worker", "Write", { file_path: "a" }, { cwd: join(root, "outside") })).toBe("deny outside_workspace");
  });

  it("works in a workspace that lies inside the agent's own folder", () => {
    const workspace = join(setUp().root, ".claude/worktrees/one");
    mkdirSync(workspace, { recursive: true });
    const { check } = setUp({ workspace });
    expect(["a.ts", "../../settings.json"].map((file_path) => check("worker", "Write", { file_path }))).toEqual([
      "allow",
      "deny protected_file",
    ]);
  });
});

describe("configuration", () => {
  it("defines roles, with MCP tools by pattern in either host's spelling", () => {
    const triager = {
      tools: ["mcp__github__get_*", "read_file", "Write"],
      allowHosts: ["github.com"],
      allowWrite: ["notes"],
      denyRead: ["src/**"],
      allowRead: ["fixtures/*.pem"],
    };
    const { check } = setUp({ roles: { triager }, secretEnv: ["PLAIN"] }, { PLAIN: SECRET });
    const cases = [
      ["mcp__github__get_issue", { number: 1 }, "allow"],
      ["mcp_github_get_issue", { number: 1 }, "allow"],
      ["mcp__github__create_issue", {}, "deny tool_not_allowed"],
      ["mcp__github__get_issue", { filter: [{ [SECRET]: true }] }, "deny secret"],
      ["mcp__github__get_page", { url: "https://example.com" }, "deny host_not_allowed"],
      ["mcp__github__get_file", { path: ".env" }, "deny credential_file"],
      ["Read", { file_path: "src/a.ts" }, "deny credential_file"],
      ["Read", { file_path: "fixtures/a.pem" }, "allow"],
      ["Write", { file_path: "notes/a" }, "allow"],
      ["Write", { file_path: "a" }, "deny outside_workspace"],
    ];
    expect(cases.map(([tool, input]) => [tool, input, check("triager", tool, input)])).toEqual(cases);
  });

  it.each([
    [{ role: {} }, "policy.role is not a known key"],
    [{ roles: { a: { tool: [] } } }, "policy.roles.a.tool is not a known key"],
    [{ roles: { a: { tools: "Read" } } }, "policy.roles.a.tools must be a list"],
    [{ roles: { a: { extends: "wroker" } } }, "policy.roles.a.extends must name"],
    [{ roles: { constructor: { tools: [] } } }, "policy.roles must be an object"],
    [{ roles: [] }, "policy.roles must be an object"],
    [{ allowHosts: ["https://example.com/"] }, "policy.allowHosts.0 must be a host"],
    [{ toolKinds: { a: "sned" } }, "policy.toolKinds.a must be one of"],
    [null, "policy must be an object"],
  ])("refuses %j", (config, message) => {
    expect(() => createPolicy(config)).toThrow(
      expect.objectContaining({ code: "invalid_config", message: expect.stringContaining(message) }),
    );
  });
});

describe("without a role", () => {
  it.each([
    ["Read", { file_path: ".env" }, "allow"],
    ["Write", { file_path: "/etc/a", content: GITHUB_TOKEN }, "allow"],
    ["TodoWrite", { todos: [GITHUB_TOKEN] }, "allow"],
    ["WebFetch", { url: "http://localhost:3000/" }, "allow"],
    ["WebFetch", { url: "http://10.0.0.1/" }, "deny private_host"],
    ["mcp__demo__get_resource", { uri: "demo://resource/1" }, "allow"],
    ["mcp__browser__navigate", { target: "http://10.0.0.1/" }, "deny private_host"],
    ["mcp__chat__post", { blocks: [{ text: GITHUB_TOKEN }] }, "deny secret"],
    ["anything", GITHUB_TOKEN, "deny secret"],
  ])("%s %j: %s", (tool, input, expected) => expect(setUp().check(undefined, tool, input)).toBe(expected));

  it("reads arguments of any depth", () => {
    const input = JSON.parse(`${"[".repeat(50_000)}"${GITHUB_TOKEN}"${"]".repeat(50_000)}`);
    expect(setUp().check(undefined, "send", input)).toBe("deny secret");
  });

  it("takes a tool to send unless its name or the configuration says otherwise", () => {
    const names = [
      "mcp__post__list_items",
      "GmailReadEmail",
      "get_post",
      "sendEmail",
      "search_and_send",
      "create_list",
      "frobnicate",
    ];
    expect(names.map((name) => identifyTool(name).kind).join(" ")).toBe("lookup lookup lookup send send send send");
    expect(setUp({ toolKinds: { "mcp__notes__*": "local" } }).check(undefined, "mcp__notes__save", GITHUB_TOKEN)).toBe(
      "allow",
    );
  });
});
