import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { EXIT } from "../src/exit-codes.js";
import { guarded, writeFolder } from "./run.js";

const SKILLS = ["guarded-websearch", "guarded-webfetch"];
const SEARCH_SKILL = ".claude/skills/guarded-websearch/SKILL.md";

const shipped = (name) => readFileSync(new URL(`../skills/${name}/SKILL.md`, import.meta.url), "utf8");
const list = (folder) => readdirSync(folder, { recursive: true }).sort();

function project(files = {}, variables = {}) {
  const [cwd, HOME] = [writeFolder(files), writeFolder({})];
  const env = { HOME, CLAUDE_CONFIG_DIR: "", GEMINI_CLI_HOME: "", ...variables };
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  return { cwd, HOME, read, init: (...args) => guarded(["init", ...args], "", { cwd, env }) };
}

test.each([
  ["claude-code", ".claude"],
  ["gemini", ".gemini"],
])("%s: a dry run, an install, a repeat and an undo", (host, folder) => {
  const { cwd, HOME, read, init } = project();
  const preview = init(host, "--dry-run");
  expect(list(cwd)).toEqual([]);
  expect(init(host)).toEqual({ status: 0, stdout: preview.stdout.replaceAll("would ", ""), stderr: "" });
  for (const name of SKILLS) expect(read(`${folder}/skills/${name}/SKILL.md`)).toContain(shipped(name));
  expect(init(host)).toEqual({ status: 0, stdout: "", stderr: expect.stringContaining("up to date") });
  expect(init(host, "--undo", "--dry-run").stdout).toMatch(/^(would remove .+\n){3}$/);
  expect(init(host, "--undo").stdout).toMatch(/^(remove .+\n){3}$/);
  expect([list(cwd), list(HOME)]).toEqual([[], []]);
});

test("--user installs in the home, or where the host's variable has moved it", () => {
  const { cwd, HOME, init } = project();
  init("claude-code", "--user");
  expect([existsSync(join(HOME, SEARCH_SKILL)), list(cwd)]).toEqual([true, []]);

  const moved = writeFolder({});
  const other = project({}, { CLAUDE_CONFIG_DIR: moved, GEMINI_CLI_HOME: moved });
  for (const host of ["claude-code", "gemini"]) other.init(host, "--user");
  expect(list(moved)).toEqual(expect.arrayContaining(["skills/guarded-webfetch", ".gemini/skills/guarded-webfetch"]));
});

test("undo leaves the user's other files", () => {
  const { cwd, init } = project({ ".claude/settings.json": "{}", ".claude/skills/guarded-webfetch/notes.md": "Mine." });
  const before = list(cwd);
  init("claude-code");
  init("claude-code", "--undo");
  expect(list(cwd)).toEqual(before);
});

test("the user's settings keep their hooks and comments, and come back as they were", () => {
  const own = { hooks: [{ type: "command", command: "lint" }] };
  const before = `{\n  // Ours.\n${JSON.stringify({ model: "x", hooks: { BeforeTool: [own] } }, null, 2).slice(2)}\n`;
  const { read, init } = project({ ".gemini/settings.json": before });
  init("gemini");
  const { model, hooks } = JSON.parse(read(".gemini/settings.json").replace("// Ours.", ""));
  expect([model, hooks.BeforeTool[0], hooks.BeforeTool.length, hooks.AfterTool.length]).toEqual(["x", own, 2, 1]);
  init("gemini", "--undo");
  expect(read(".gemini/settings.json")).toBe(before);
});

test.each(["{", "[]", '{ "hooks": {}, "hooks": {} }'])("with the settings %s, nothing is changed", (settings) => {
  const { cwd, init } = project({ ".claude/settings.json": settings });
  const before = list(cwd);
  expect(init("claude-code").stderr).toContain("(invalid_settings)");
  expect(list(cwd)).toEqual(before);
});

test("an edited skill is neither replaced nor removed without --force", () => {
  const { cwd, read, init } = project();
  init("claude-code");
  const installed = read(SEARCH_SKILL);
  const edited = installed.replace("# Guarded", "# Our");
  writeFileSync(join(cwd, SEARCH_SKILL), edited);
  const refusal = { status: 1, stdout: "", stderr: expect.stringContaining("--force") };
  expect([init("claude-code"), init("claude-code", "--undo")]).toEqual([refusal, refusal]);
  expect(read(SEARCH_SKILL)).toBe(edited);
  init("claude-code", "--force");
  expect(read(SEARCH_SKILL)).toBe(installed);
});

test("an earlier release is updated, and other line endings are no edit", () => {
  const checksum = createHash("sha256").update("Old.").digest("hex").slice(0, 16);
  const { cwd, read, init } = project({ [SEARCH_SKILL]: `Old.\n\n<!-- guarded init: ${checksum} -->\n` });
  expect(init("claude-code").stdout).toMatch(/^update .+\n(create .+\n){2}$/);
  writeFileSync(join(cwd, SEARCH_SKILL), `\uFEFF${read(SEARCH_SKILL).replaceAll("\n", "\r\n")}`);
  expect(init("claude-code")).toMatchObject({ status: 0, stdout: "" });
});

test("a dangling link is not written through", () => {
  const { cwd, HOME, init } = project();
  mkdirSync(join(cwd, SEARCH_SKILL, ".."), { recursive: true });
  symlinkSync(join(HOME, ".profile"), join(cwd, SEARCH_SKILL));
  expect([init("claude-code").status, list(HOME)]).toEqual([1, []]);
});

test.each([[[]], [["cursor"]], [["gemini", "claude-code"]]])("%j is bad usage", (args) => {
  expect(project().init(...args).status).toBe(2);
});

describe.each(SKILLS)("%s", (name) => {
  const skill = shipped(name);

  test("has the Agent Skills front matter, with Japanese triggers", () => {
    const lines = skill.split("---\n")[1].trim().split("\n");
    // A second ": " or a " #" would end a plain YAML value.
    const fields = Object.fromEntries(lines.map((line) => /^([\w-]+): ((?:(?!: | #).)+)$/.exec(line).slice(1)));
    expect(fields).toMatchObject({ name, description: expect.stringMatching(/^(?=.*\p{sc=Hiragana}).{1,1024}$/u) });
  });

  test("names every exit code, and only options that exist", () => {
    for (const code of Object.values(EXIT)) expect(skill).toContain(`\n| ${code} `);
    const help = guarded([/^guarded (\w+)/m.exec(skill)[1], "--help"]).stdout;
    for (const option of skill.match(/--[a-z][\w-]+/g)) expect(help).toContain(option);
  });
});
