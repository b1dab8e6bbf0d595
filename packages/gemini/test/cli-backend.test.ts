// A stand-in gemini, for what the real one cannot be made to do. The real one runs in ../e2e.
import { describe, expect, test } from "vitest";
import { fixture, ORDER, QUERY, searchCall, stream } from "./outputs.js";
import { KEY, Machine, standInDocker } from "./support/machine.js";
import { failure, resultOf } from "./support/outcomes.js";

const EVENTS = fixture("search-one-turn.stream.jsonl");
const RECORD = fixture("search-one-turn.recorded.jsonl");
const TURN_LIMIT = JSON.parse(EVENTS.trim().split("\n").at(-1));

const prints = (events) => `process.stdout.write(${JSON.stringify(events)});`;
const RECORDS = `fs.writeFileSync("responses.jsonl", ${JSON.stringify(RECORD)});`;
const SEARCHES = `${RECORDS} ${prints(EVENTS)} console.error(${JSON.stringify(ORDER)}); process.exitCode = 53;`;
const HANGS = "setInterval(() => {}, 1000);";
const FORKS = `if (args[0] !== "child") require("child_process").spawn(process.argv[1], ["child"], { stdio: "inherit" }).unref();`;

function setUp(script = SEARCHES, variables = {}, version = "0.72.0") {
  // The stand-in makes no request.
  const machine = new Machine("https://api.example", variables);
  machine.install("gemini", `if (args[0] === "--version") console.log("${version}"); else { ${script} }`);
  return machine;
}

const searchOn = (machine, ...args) => machine.guarded("search", QUERY, ...args);

test("gemini gets only the allowed variables, and neither the key nor the query as an argument", async () => {
  const extra = { AWS_SECRET_ACCESS_KEY: "x", HTTPS_PROXY: "x", GEMINI_SANDBOX: "x", GOOGLE_API_KEY: "x" };
  const machine = setUp(SEARCHES, extra);
  machine.env.PATH = `.:${machine.env.PATH}`;
  machine.write("home/gemini", "#!/usr/bin/env node\nprocess.exit(9)");
  expect(resultOf(await searchOn(machine))).toMatchObject({
    meta: { backend: "cli", sandbox: false, result_count: 2 },
  });

  const { args, env, cwd } = machine.runsOf("gemini").at(-1);
  const root = cwd.replace(/\/work$/, "");
  expect(env).toEqual({
    PATH: machine.path("bin"),
    HOME: `${root}/home`,
    GEMINI_CLI_HOME: `${root}/home`,
    TMPDIR: `${root}/tmp`,
    GEMINI_SYSTEM_MD: `${cwd}/system.md`,
    GEMINI_API_KEY: KEY,
    GOOGLE_GEMINI_BASE_URL: "https://api.example",
    METADATA_SERVER_DETECTION: "none",
    GEMINI_CLI_NO_RELAUNCH: "true",
    NO_BROWSER: "true",
    NO_COLOR: "1",
  });
  expect(args.join(" ")).not.toMatch(new RegExp(`${KEY}|${QUERY}`));
  expect(machine.leftovers()).toEqual([]);
});

test.each([
  ["0.9.0", 3],
  ["0.71.9", 3],
  ["unknown", 3],
  ["0.100.0-preview.1", 0],
  ["1.0.0", 0],
])("version %s exits %i", async (version, status) => {
  expect(await searchOn(setUp(SEARCHES, {}, version))).toMatchObject({
    status,
    stderr: status ? expect.stringContaining("0.72.0 or later") : "",
  });
});

describe("credentials", () => {
  const noKey = { GEMINI_API_KEY: undefined };
  const vertex = { GOOGLE_GENAI_USE_VERTEXAI: "true", GOOGLE_CLOUD_PROJECT: "p" };

  test.each([
    [noKey, "GEMINI_API_KEY"],
    [vertex, "GOOGLE_CLOUD_LOCATION"],
    [{ ...vertex, GOOGLE_CLOUD_LOCATION: "l", GOOGLE_APPLICATION_CREDENTIALS: "absent.json" }, "absent.json"],
  ])("%j is not enough", async (variables, advice) => {
    expect(await searchOn(setUp(SEARCHES, variables))).toEqual(failure(3, "missing_credentials", advice));
  });

  test.each([
    ["oauth-personal", noKey, ".gemini/oauth_creds.json"],
    ["vertex-ai", { ...vertex, GOOGLE_CLOUD_LOCATION: "l" }, ".config/gcloud/application_default_credentials.json"],
  ])("%s gets a private copy of its one file, and no key", async (type, variables, file) => {
    const machine = setUp(
      `const { equal } = require("assert"), read = (name) => fs.readFileSync(process.env.HOME + "/" + name, "utf8");
      equal(read("${file}"), "dummy login");
      equal(JSON.parse(read(".gemini/settings.json")).security.auth.selectedType, "${type}");
      equal(fs.statSync("..").mode & 0o777, 0o700);
      equal(process.env.GEMINI_API_KEY, undefined);
      ${SEARCHES}`,
      variables,
    );
    machine.write(`home/${file}`, "dummy login");
    expect(resultOf(await searchOn(machine)).verdict).toBe("safe");
  });
});

test.each([
  ["no record", prints(EVENTS), failure(1, "missing_record", "0.72.0")],
  [
    "a link for a record",
    `${SEARCHES} fs.renameSync("responses.jsonl", "other"); fs.symlinkSync("other", "responses.jsonl");`,
    failure(1, "missing_record"),
  ],
  [
    "another query that ran",
    RECORDS + prints(stream(searchCall("1", ORDER), TURN_LIMIT)),
    failure(4, "search_not_run"),
  ],
  ["a stream cut short", RECORDS + prints(stream(searchCall("1", QUERY))), failure(1, "malformed_output")],
  ["a crash", `console.error("${ORDER}"); process.exit(7);`, failure(1, "gemini_error", "status 7")],
  ["a rejected login", "process.exit(41);", failure(3, "missing_credentials")],
  ["endless output", 'setInterval(() => console.log("x".repeat(1e6)), 1);', failure(1, "input_too_large")],
])("%s fails closed", async (_, script, expected) => {
  const machine = setUp(script);
  expect(await searchOn(machine)).toEqual(expected);
  expect(machine.leftovers()).toEqual([]);
});

test("a process that gemini leaves behind neither delays the result nor survives", async () => {
  const machine = setUp(`${FORKS} if (args[0] === "child") ${HANGS} else { ${SEARCHES} }`);
  expect(resultOf(await searchOn(machine)).verdict).toBe("safe");
  await expect.poll(() => machine.leftovers()).toEqual([]);
});

test.each(["SIGINT", "SIGTERM", "SIGHUP"])("%s ends the whole group and removes the directory", async (signal) => {
  const machine = setUp(FORKS + HANGS);
  const { child, finished } = machine.start("search", QUERY);
  await expect.poll(() => machine.runsOf("gemini").at(-1)?.args, { timeout: 30_000 }).toEqual(["child"]);
  expect(machine.leftovers()).toHaveLength(3);
  child.kill(signal);
  expect(await finished).toMatchObject({ signal, stdout: "" });
  await expect.poll(() => machine.leftovers()).toEqual([]);
});

describe("with a stand-in docker", () => {
  const GVISOR = standInDocker("runc", "runsc");

  test("gVisor is used, sees only the private directory, and gets the key by name", async () => {
    const machine = setUp();
    machine.install("docker", GVISOR);
    expect(resultOf(await searchOn(machine, "--require-sandbox")).meta).toEqual({
      sanitized_at: expect.any(String),
      result_count: 2,
      backend: "cli",
      sandbox: true,
    });
    const { args } = machine.runsOf("docker").at(-1);
    const { cwd, env } = machine.runsOf("gemini").at(-1);
    const root = cwd.replace(/\/work$/, "");
    expect(args.slice(0, 2)).toEqual(["run", "--runtime=runsc"]);
    expect(args.filter((_, index) => /^(-v|--volume|--mount)$/.test(args[index - 1]))).toEqual([
      `type=bind,"source=${root}","target=${root}"`,
    ]);
    expect(args).toContainEqual(expect.stringMatching(/\/sandbox:0\.72\.0$/));
    expect(args.join(" ")).not.toMatch(new RegExp(`${KEY}|${QUERY}`));
    expect(env).toMatchObject({ GEMINI_API_KEY: KEY, HOME: `${root}/home` });
    expect((await searchOn(machine, "--format", "text")).stdout).toContain("Sandbox: gVisor\n");
  });

  test.each([
    ["not on PATH", undefined, {}],
    ["does not answer", "process.exit(1);", {}],
    ["no runsc", standInDocker("runc", "not-runsc"), {}],
    ["OAuth", GVISOR, { GEMINI_API_KEY: undefined }],
    ["loopback", GVISOR, { GOOGLE_GEMINI_BASE_URL: "http://localhost" }],
  ])("%s: runs without it and says why, unless it is required", async (reason, docker, variables) => {
    const machine = setUp(SEARCHES, variables);
    machine.write("home/.gemini/oauth_creds.json", "dummy login");
    if (docker) machine.install("docker", docker);
    expect(await searchOn(machine, "--require-sandbox")).toEqual(failure(3, "sandbox_unavailable", reason));
    expect(machine.runsOf("gemini").map(({ args }) => args)).toEqual([["--version"]]);
    const { meta } = resultOf(await searchOn(machine));
    expect(meta).toMatchObject({ sandbox: false, sandbox_reason: expect.stringContaining(reason) });
  });

  test("a container that cannot start is an error, not a run without one", async () => {
    const machine = setUp();
    machine.install("docker", `if (args[0] === "run") process.exit(125); ${GVISOR}`);
    expect(await searchOn(machine)).toEqual(failure(3, "sandbox_unavailable", "could not start"));
  });

  test("an interrupted run removes its container", async () => {
    const machine = setUp(HANGS);
    machine.install("docker", GVISOR);
    const { child, finished } = machine.start("search", QUERY);
    await expect.poll(() => machine.runsOf("gemini"), { timeout: 30_000 }).toHaveLength(2);
    child.kill("SIGTERM");
    await finished;
    const [, run, remove] = machine.runsOf("docker").map(({ args }) => args);
    expect(remove).toEqual(["rm", "--force", run[run.indexOf("--name") + 1]]);
    await expect.poll(() => machine.leftovers()).toEqual([]);
  });
});
