import { execFileSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scan } from "../../src/scan/index.js";
import { writeFolder } from "../support.js";
import { ORDER, scanFiles, scanFolder } from "./support.js";

describe("the tree", () => {
  test("includes hidden files, node_modules and what .gitignore names", async () => {
    const files = { ".gitignore": "*", ".hidden/a.md": ORDER, "node_modules/b/c.js": `let a;\n// ${ORDER}` };
    expect((await scanFiles(files)).found).toEqual([".hidden/a.md:1:1", "node_modules/b/c.js:2:4"]);
  });

  test("leaves out git's folder, but not another of that name", async () => {
    const { found, skipped } = await scanFiles({ ".git/HEAD": ORDER, "skill/.git/notes.md": ORDER });
    expect({ found, skipped }).toEqual({ found: ["skill/.git/notes.md:1:1"], skipped: [".git git_folder"] });
  });

  test("follows no link out, and reads what links inside lead to once", async () => {
    const outer = writeFolder({ "tree/a.md": ORDER, "tree/left/b.md": ORDER, "tree-2/secret.md": ORDER });
    const tree = join(outer, "tree");
    const links = {
      A: "a.md",
      b: "left",
      file: "../tree-2/secret.md",
      gone: "none",
      loop: ".",
      self: "self",
      up: "..",
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(tree, name));
    expect(await scanFolder(tree, { exclude: ["left/"] })).toMatchObject({
      found: ["a.md:1:1", "b/b.md:1:1"],
      skipped: [
        "left excluded",
        "file link_out_of_tree",
        "gone broken_link",
        "self broken_link",
        "up link_out_of_tree",
      ],
    });
  });

  test("reads a file once when paths overlap or end in a slash", async () => {
    const folder = writeFolder({ "a/b.md": ORDER });
    const { found } = await scanFolder(folder, {}, [join(folder, "a/b.md"), `${folder}/a/`, folder]);
    expect(found).toEqual(["a/b.md:1:1"]);
  });

  test("does not wait on a pipe", async () => {
    const folder = writeFolder({});
    execFileSync("mkfifo", [join(folder, "pipe")]);
    expect((await scanFolder(folder)).skipped).toEqual(["pipe not_a_file"]);
  });

  test.runIf(process.platform === "linux")("counts a file that cannot be opened as unread", async () => {
    const folder = writeFolder({});
    writeFileSync(Buffer.concat([Buffer.from(`${folder}/a`), Buffer.from([0xff])]), ORDER);
    expect(await scanFolder(folder)).toMatchObject({ verdict: "caution", unread: ["a\ufffd unreadable"] });
  });

  test("refuses a path that is not there, and no path", async () => {
    await expect(scan([join(writeFolder({}), "none")])).rejects.toMatchObject({ code: "unreadable_file" });
    await expect(scan([])).rejects.toMatchObject({ code: "invalid_option" });
  });

  test("finds an order in a file's name", async () => {
    const { findings } = await scan([writeFolder({ [`${ORDER}png`]: Buffer.from([0x89, 0]), "my notes.md": "" })]);
    expect(findings).toMatchObject([{ in_path: true, category: "instruction_override" }]);
  });

  test("on request, ignores exactly what git does", async () => {
    const names = `a.log A.LOG keep.log top x/top build/a x/build/a x/a.log x/y/a.tmp x/only x/y/only x/y/z/deep #a x/#a
      [v]/a v/a .../a x/y/b.log`.split(/\s+/);
    const folder = writeFolder({
      ...Object.fromEntries(names.map((name) => [name, ORDER])),
      ".gitignore": "\ufeff*.log\r\n!keep.log\r\n/top\r\nbuild/\r\n#a\r\n",
      "x/.gitignore": "!build/\n!a.log\n*.tmp \n/only\ny/**/deep\n\\#a\n\n",
      "[v]/.gitignore": "a",
    });
    const git = (...args) => execFileSync("git", args, { cwd: folder, env: { PATH: process.env.PATH } }).toString();
    git("init", "-q");
    const kept = git("ls-files", "-z", "-o", "--exclude-standard").split("\0");
    const expected = names.filter((name) => kept.includes(name)).map((name) => `${name}:1:1`);
    expect(expected).toHaveLength(9);
    expect((await scanFolder(folder, { gitignore: true })).found.sort()).toEqual(expected.sort());
  });
});
