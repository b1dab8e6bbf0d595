import { expect, test } from "vitest";
import { sanitize } from "../src/index.js";

const MARKER = "[FILTERED:unsafe_url]";

test.each([
  ["[a](@) b", "javascript:alert(1)"],
  ["[a]( @) b", "JaVaScRiPt:alert('x y')"],
  ["[a](<@>) b", "javascript:go()"],
  ["[a](@)", "javascript:void(0);steal()"],
  ["[a](@)", "vbscript:msgbox"],
  ["[a](@)", "file:///etc/hosts"],
  ["[a](@)", "data:text/html,<p>page"],
  ["[a](@)", "data:image/svg+xml;base64,PHN2Zy8+"],
  ["[a](@)", "data:application/xhtml+xml,x"],
  ["[a](@)", "&#106;avascript&colon;go()"],
  ["![a](@)", "javascript:go()"],
  ["[a]: @\nnext", "javascript:go()"],
  ["see <@> now", "file:///c:/notes.txt"],
  ['<a href="@">a</a>', "java\tscript:go()"],
  ["<a href = '@'>a</a>", "javascript:go()"],
  ["<a href=@>a</a>", "javascript:go()"],
  ['<iframe src="@"></iframe>', "data:text/html;base64,PHA+"],
  ['<meta http-equiv=refresh content="0; url=@ ">', "javascript:go()"],
  ['<form action="@">', "javascript:go()"],
])("%s loses the destination %s", (frame, url) => {
  expect(sanitize(frame.replace("@", url)).text).toBe(frame.replace("@", MARKER));
});

test.each([
  "[mail](mailto:desk@example.com) [call](tel:+15550100) [up](../files/data.md) [top](#data)",
  "![dot](data:image/png;base64,iVBORw0KGgo=) ![logo](data:image/svg+xml,%3Csvg/%3E)",
  '<img src="data:image/svg+xml,%3Csvg/%3E"> <a href="javascript:void(0)">x</a> <a href="javascript:;">y</a>',
  "[more](javascript:void(0);)",
  "[1]: JavaScript: The Good Parts",
  "Compiling app (file:///projects/app)",
  "The javascript: scheme is blocked, as is data:text/html.",
  "let kind = data:text/html",
  'const src = "data:text/javascript,export default 1";',
  '<content url="file://project/src" />',
  "def f(x: list[int]): file: str",
])("%s is ordinary", (text) => {
  expect(sanitize(text)).toMatchObject({ text, verdict: "safe" });
});
