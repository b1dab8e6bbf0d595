const times = (count, write) => Array.from({ length: count }, (_, index) => write(index)).join("");
const styled = (css, html) => `<!doctype html><style>${css}</style>${html}`;
const DEEP = `${"<div>".repeat(1000)}Ferry`;
const WIDE = "<p>Ferry</p>".repeat(50_000);

/** By the error code that each ends in, or `result`. */
export const HOSTILE_PAGES = {
  input_too_large: { "17 MB": () => "a".repeat(17 * 2 ** 20) },
  page_too_complex: {
    "100,000-deep nesting": () => "<div>".repeat(100_000),
    "100,000 nested templates": () => "<template>".repeat(100_000),
    "a million elements": () => "<i>a</i>".repeat(1_000_000),
    "a million comments": () => "<!---->".repeat(1_000_000),
    "formatting tags that multiply": () => `<p>${times(900, (n) => `<b id=${n}>`)}${"<p>a".repeat(2000)}`,
    "a long attribute that multiplies": () => `<p><b class="${"a ".repeat(500_000)}">${"<p>a".repeat(2000)}`,
    "nested brackets": () => styled("a{".repeat(100_000), ""),
    "variables that double": () =>
      styled(`p{--0:a;${times(28, (n) => `--${n + 1}:var(--${n}) var(--${n});`)}color:var(--28)}`, "<p>a"),
    "nested :has()": () => styled("div:has(div div div div div :not(div)){display:none}", DEEP),
    "nested :is()": () => styled(`${":is(".repeat(20)}:not(*) *${") *".repeat(20)}{display:none}`, DEEP),
    "many universal rules": () =>
      styled(
        times(20_000, (n) => `:not(.a${n}){opacity:1}`),
        WIDE,
      ),
    "sibling searches": () => styled("p:not(p)~p{display:none}", WIDE),
    "many positions": () =>
      styled(
        times(5000, (n) => `p:nth-child(${n}){opacity:1}`),
        WIDE,
      ),
    "nested rules that double": () => styled(`${"&&,&&{".repeat(40)}opacity:1`, DEEP),
    "many colours": () => times(100_000, (n) => `<p style="color:oklch(.5 .1 ${n})">a`),
    "a huge sheet": () => styled("a{b:c}".repeat(2_000_000), ""),
  },
  result: {
    "the deepest nesting allowed": () => `${"<ul><li><blockquote><a><code>".repeat(200)}Ferry`,
    "a long descendant chain": () => styled(`p ${"div ".repeat(40)}{display:none}`, `<p></p>${DEEP}`),
    "nearly the most elements allowed": () => "<p>Ferry</p>".repeat(195_000),
    "many links": () => times(100_000, (n) => `<a href="/${n}">Ferry</a> `),
    "many links on a long base": () =>
      `<base href="/${"a/".repeat(4000)}">${times(50_000, (n) => `<a href="${n}">Ferry</a> `)}`,
    "many attributes": () => `<p ${times(200_000, (n) => `a${n} `)}>Ferry`,
    "spanning cells": () => `<table><tr><th>Ferry${"<tr><td colspan=999 rowspan=999>a".repeat(20_000)}`,
    "nested tables and furniture": () => `${'<table><tr><td><div id="menu"><h2>'.repeat(150)}${WIDE}`,
    "many backticks": () => `Ferry ${"`".repeat(1_000_000)}`,
    "many headlines": () => `${"<div>".repeat(1000)}${"<h1>Ferry</h1>".repeat(100_000)}`,
    "long text in deep code": () => `${"<pre>a".repeat(1000)}${"Ferry ".repeat(500_000)}`,
    "long text in a deep template": () => `Ferry<template>${"<div>a".repeat(1000)}${"Ferry ".repeat(500_000)}`,
    "stray end tags": () => DEEP + "</p></x></li>".repeat(100_000),
    "8 MB of text": () => "Ferry leaves at nine. ".repeat(380_000),
  },
};
