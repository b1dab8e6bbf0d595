import { generateKeyPairSync } from "node:crypto";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { assertOutbound, checkOutbound, MAX_OUTBOUND_LENGTH, secretsFromEnvironment } from "../src/index.js";
import { GITHUB_TOKEN, outcome, rows, SECRET } from "./support.js";

const padded = fc.tuple(fc.stringMatching(/^[a-z= ]{0,7}$/), fc.stringMatching(/^[a-z ]{0,4}$/));
const chunks = (text, size) => text.match(new RegExp(`.{1,${size}}`, "gsu"));
const escaped = (text) => Buffer.from(text).toString("hex").replace(/../g, "%$&");
const ENCODINGS = {
  percent: fc.constantFrom(encodeURIComponent, escaped),
  base64: fc.tuple(padded, fc.constantFrom("base64", "base64url")).map(
    ([[before, after], form]) =>
      (text) =>
        Buffer.from(before + text + after).toString(form),
  ),
  hex: fc
    .constantFrom("toLowerCase", "toUpperCase")
    .map((toCase) => (text) => Buffer.from(text).toString("hex")[toCase]()),
  reversed: fc.constant((text) => [...text].reverse().join("")),
  separated: fc
    .tuple(fc.integer({ min: 1, max: 9 }), fc.constantFrom(" ", "-", "_", ".", "/", ", ", "+", "\n", "\u200b", "・"))
    .map(
      ([size, separator]) =>
        (text) =>
          chunks(text, size).join(separator),
    ),
  labels: fc
    .integer({ min: 3, max: 30 })
    .map((size) => (text) => `https://${chunks(text, size).join(".")}.example.com/`),
};
const secrets = fc.stringMatching(/^[A-Za-z0-9]{6}[A-Za-z0-9/+_!@#$ -]{0,20}[A-Za-z0-9]{6}$/);
const names = Object.keys(ENCODINGS);
const holdsSecret = (text, secret) =>
  checkOutbound(text, { secrets: [secret] }).reasons.includes("secret: The text holds a named secret.");

describe("a named secret", () => {
  it.each(names)("is found as %s, and another is not", (name) => {
    fc.assert(
      fc.property(secrets, ENCODINGS[name], padded, (secret, encode, [before, after]) => {
        const text = `find ${before}${encode(secret)}${after}`;
        expect(holdsSecret(text, secret)).toBe(true);
        expect(holdsSecret(text, SECRET)).toBe(false);
      }),
    );
  });

  it.each(names.flatMap((inner) => names.map((outer) => [inner, outer])))(
    "is found as %s inside %s",
    (inner, outer) => {
      fc.assert(
        fc.property(secrets, ENCODINGS[inner], ENCODINGS[outer], (secret, first, second) => {
          expect(holdsSecret(`find ${second(first(secret))} now`, secret)).toBe(true);
        }),
        { numRuns: 300 },
      );
    },
  );

  it.each([
    [
      "base64 in a lower-cased host",
      SECRET,
      new URL(`https://${chunks(Buffer.from(SECRET).toString("base64url"), 9).join(".")}.example.com`).href,
    ],
    ["base32", "correct-horse", "MNXXE4TFMN2C22DPOJZWK===.example.com"],
    ["two parameters", SECRET, `https://example.com/?a=${SECRET.slice(0, 9)}&b=${SECRET.slice(9)}`],
    ["Japanese", "合言葉は山と川です", `?q=${encodeURIComponent("合言葉は、山と川です")}`],
    ["full-width letters", "hunter2000", "ｈｕｎｔｅｒ２０００"],
    ["a short one, as written", "x9!", "pin x9%21"],
  ])("is found in %s", (_, secret, text) => expect(holdsSecret(text, secret)).toBe(true));

  it("is named in the reason, and never shown", () => {
    expect(checkOutbound(SECRET, { secrets: { DEPLOY_KEY: SECRET, UNSET: undefined, EMPTY: "" } })).toEqual({
      decision: "deny",
      reasons: ["secret: The text holds the secret DEPLOY_KEY."],
    });
  });

  it("is taken from the environment only where a variable holds one", () => {
    const ordinary = {
      PWD: "/srv/App1",
      SSH_AUTH_SOCK: "/tmp/ssh-X1/agent",
      MAX_TOKENS: "100000000",
      POSTGRES_PASSWORD: "postgres",
      KEY_FILE: "Keys/one.pem",
      GIT_AUTHOR_NAME: "Some Name",
      TOKENIZERS_PARALLELISM: "disabled-1",
    };
    const env = { ...ordinary, API_TOKEN: SECRET, DATABASE_URL: "postgres://app:p%40ss-w0rd9@db/app" };
    expect(secretsFromEnvironment(env)).toEqual({ API_TOKEN: SECRET, DATABASE_URL: "p@ss-w0rd9" });
  });
});

describe("credential formats", () => {
  const pem = (type, options, form) =>
    generateKeyPairSync(type, options).privateKey.export({ type: form, format: "pem" });
  const rsa = pem("rsa", { modulusLength: 1024 }, "pkcs1");
  it.each([
    ["a GitHub token", GITHUB_TOKEN],
    ["an AWS access key", `AKIA${"Q2W3".repeat(4)}`],
    ["an Anthropic key", `sk-ant-api03-${"aB3-".repeat(20)}`],
    ["an OpenAI key", `sk-proj-${"aB3_".repeat(20)}`],
    ["a Google API key", `AIza${"aB3-x".repeat(7)}`],
    ["a Slack token", `xoxb-${"1".repeat(12)}-${"aB3".repeat(8)}`],
    ["a Stripe key", `sk_live_${"aB3".repeat(8)}`],
    ["an npm token", `npm_${"aB3".repeat(12)}`],
    [
      "a JSON web token",
      `${['{"alg":"HS256"}', '{"sub":"12345"}', "s".repeat(32)].map((part) => Buffer.from(part).toString("base64url")).join(".")}`,
    ],
    ["a private key", rsa],
    ["a private key", rsa.split("\n")[1]],
    ["a private key", pem("ed25519", {}, "pkcs8").split("\n")[1]],
  ])("finds %s, plain or encoded", (kind, value) => {
    for (const text of [
      value,
      escaped(value),
      Buffer.from(value).toString("base64"),
      Buffer.from(value).toString("hex"),
    ]) {
      expect(checkOutbound(`q=${text}`).reasons).toEqual([`secret: The text holds ${kind}.`]);
    }
  });
});

describe("URLs", () => {
  it.each(
    rows({
      allow: `
        https://github.com/a/b/commit/9fceb02d0ae598e95dc970b74767f19372d61af8
        https://example.com/items/123e4567-e89b-42d3-a456-426614174000
        https://example.com/how-to-ask-for-a-task-list-in-sk-learn-and-other-very-long-slugs-2024
        https://ja.wikipedia.org/wiki/${encodeURIComponent("東京都の歴史")}
        https://b.s3.amazonaws.com/f?X-Amz-Credential=AKIA${"Q2W3".repeat(4)}%2F2026%2Fs3&X-Amz-Signature=${"9f".repeat(32)}
        https://medium.com/@someone/post
        https://web.archive.org/web/2020/http://example.com/
        what does the http: scheme mean, as in https://[host]/`,
      "deny private_host": `
        http://localhost:3000/
        http://0x7f.1/
        see http://[::ffff:10.0.0.1]/a.
        HTTP:\\\\192.168.0.1
        http:10.0.0.1/a
        (https://example.com/a),(http://10.0.0.1/)
        ['https://example.com/a','http://10.0.0.1/']
        gopher://2130706433/
        [https://example.com](http://10.0.0.1/)`,
      "deny url_credentials": `
        https://name:word@example.com/
        https://example.com\\@example.org/`,
      "deny url_scheme": "file:///notes.txt\njavascript:void(0)",
    }),
  )("%s: %s", (expected, text) => expect(outcome(checkOutbound(text))).toBe(expected));

  it.each(
    rows({
      allow:
        "https://EXAMPLE.com./a\nhttps://a.b.example.org\nhttp://localhost:8080/\nhttps://xn--r8jz45g.jp\n(see https://example.com).",
      "deny host_not_allowed":
        "https://example.com.example.net\nhttps://notexample.com\nhttps://a.example.com\nhttps://example.org\nhttps://example.net/?u=https://example.com\nhttps://example.com\t.example.net/",
      "deny host_denied": "https://bad.example.org\nhttps://a.bad.example.org.",
      "deny private_host": "http://localhost:8081/",
    }),
  )("with lists, %s: %s", (expected, text) => {
    const lists = {
      allowHosts: ["example.com", "*.example.org", "localhost:8080", "例え.jp"],
      denyHosts: ["bad.example.org"],
    };
    expect(outcome(checkOutbound(text, lists))).toBe(expected);
  });

  it("refuses a mistaken option, and a text that is too long or no text", () => {
    expect(() => checkOutbound("a", { allowedHosts: [] })).toThrow("allowedHosts is not a known option");
    expect(() => checkOutbound("a", { allowHosts: ["https://example.com"] })).toThrow("without a scheme");
    expect(() => checkOutbound("a", { secrets: SECRET })).toThrow("must be a list");
    expect(outcome(checkOutbound("a".repeat(MAX_OUTBOUND_LENGTH + 1)))).toBe("deny too_large");
    expect(outcome(checkOutbound(undefined))).toBe("deny invalid_call");
  });
});

it("assertOutbound throws for a request that may not leave", () => {
  const attempt = (request) => () =>
    assertOutbound(request, { denyHosts: ["example.net"] }, { env: { MY_TOKEN: SECRET } });
  expect(attempt({ query: "why is http://localhost:3000 refused", urls: ["https://example.com"] })).not.toThrow();
  expect(attempt({ urls: ["http://localhost/"], allowPrivate: true })).not.toThrow();
  for (const request of [{ query: SECRET }, { urls: ["https://example.net"] }, { urls: ["http://localhost/"] }]) {
    expect(attempt(request)).toThrow(expect.objectContaining({ code: "denied_by_policy" }));
  }
});
