// Installs and builds the workspace with the pinned pnpm, so that a fresh clone needs only Node and npm.
// It runs before anything is installed, which is why it is plain JavaScript.
// A step whose inputs have not changed is skipped; `--release` always builds, and adds type declarations.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
// npm passes its own flags down as variables, and these would change what pnpm installs.
const inherited = /^npm_config_(global|location|prefix|force|omit|include|dry_run)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));

/** Prints to standard error, which leaves standard input and output to the command that follows. */
function pnpm(...args) {
  const options = { env, stdio: ["ignore", 2, 2], shell: process.platform === "win32" };
  const { status } = spawnSync("npx", ["--yes", packageManager, ...args], options);
  if (status !== 0) process.exit(status ?? 1);
}

function lastChange(path) {
  const stats = statSync(path);
  const children = stats.isDirectory() ? readdirSync(path) : [];
  return Math.max(stats.mtimeMs, ...children.map((name) => lastChange(join(path, name))));
}

function isCurrent(stamp, inputs) {
  return existsSync(stamp) && inputs.every((input) => lastChange(input) <= lastChange(stamp));
}

const installed = join("node_modules", ".installed");
if (!isCurrent(installed, ["pnpm-lock.yaml"])) {
  pnpm("install", "--frozen-lockfile", "--ignore-scripts", "--config.confirmModulesPurge=false");
  writeFileSync(installed, "");
}

const built = join("node_modules", ".built");
const release = process.argv.includes("--release");
const packages = readdirSync("packages")
  .map((name) => join("packages", name))
  .filter((folder) => existsSync(join(folder, "package.json")));
const sources = packages.flatMap((folder) => [join(folder, "src"), join(folder, "package.json")]);
const hasOutput = packages.every((folder) => existsSync(join(folder, "dist")));
if (release || !hasOutput || !isCurrent(built, [installed, ...sources])) {
  pnpm("--recursive", "run", "build", ...(release ? [] : ["--no-dts"]));
  writeFileSync(built, "");
}
