import { describe, expect, test } from "vitest";
import { classifyAddress, classifyHost } from "../../src/url/index.js";

describe("classifyAddress", () => {
  test.each([
    ["public", ["8.8.8.8", "172.15.255.255", "172.32.0.0", "100.128.0.0", "2606:4700::1111"]],
    ["public", ["::ffff:8.8.8.8", "64:ff9b::808:808"]],
    ["loopback", ["127.0.0.1", "127.255.255.254", "::1", "::ffff:127.0.0.1", "::ffff:7f00:1", "64:ff9b::7f00:1"]],
    ["private", ["10.0.0.1", "172.16.0.0", "172.31.255.255", "192.168.1.1", "100.100.100.200", "fd00:ec2::254"]],
    ["link_local", ["169.254.169.254", "fe80::1", "fe80::1%eth0", "::ffff:a9fe:a9fe"]],
    ["reserved", ["0.0.0.0", "255.255.255.255", "224.0.0.1", "198.18.0.1", "192.0.0.192", "168.63.129.16"]],
    ["reserved", ["::", "::7f00:1", "2002:7f00:1::", "2001::1", "2001:db8::1", "64:ff9b:1::1", "ff02::1", "4000::1"]],
    [undefined, ["", "example.com", "256.0.0.1", "[::1]", "1.2.3.4:80"]],
  ])("%s: %j", (expected, addresses) => {
    expect(addresses.map(classifyAddress)).toEqual(addresses.map(() => expected));
  });
});

describe("classifyHost", () => {
  test.each([
    ["public", ["example.com", "EXAMPLE.com.", "日本語.jp", "localhost.example.com", "notlocal.dev", "1e100.net"]],
    ["public", ["8.8.8.8", "[2606:4700::1111]"]],
    ["loopback", ["localhost", "LOCALHOST.", "app.localhost", "ｌｏｃａｌｈｏｓｔ", "local\u00adhost", "[::1]"]],
    ["loopback", ["2130706433", "0x7f000001", "0177.0.0.1", "127.1", "127.0.0.1.", "①②⑦。０。０。１", "%31%32%37.1"]],
    ["private", ["intranet", "wiki.", "printer.local", "metadata.google.internal", "nas.home.arpa", "0xa.1"]],
    [undefined, ["", ".", "localhost..", "a..b", "a b", "example.com:80", "[::1]:80", "::1"]],
    [undefined, ["localhost@example.com", "example.com/x", `${"a.".repeat(130)}com`]],
  ])("%s: %j", (expected, hosts) => {
    expect(hosts.map(classifyHost)).toEqual(hosts.map(() => expected));
  });
});
