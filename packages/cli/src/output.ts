/** For text that the sanitizer has passed, which leaves no terminal escape in it. */
export function print(text: string): void {
  process.stdout.write(text);
}

/** Waits until the reader has taken the text, or has left, so that output does not pile up in memory. */
export function printAndWait(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, () => resolve()));
}

export function printJson(value: unknown): void {
  print(`${JSON.stringify(value, null, 2)}\n`);
}

/** For a reviewer's report, whose names and texts the sanitizer has not seen. */
export function printReport<Report>(
  format: "json" | "text",
  report: Report,
  toLines: (report: Report) => string[],
): void {
  const lines =
    format === "text"
      ? toLines(report).map(escapeControls)
      : JSON.stringify(report, null, 2).split("\n").map(escapeInJson);
  print(`${lines.join("\n")}\n`);
}

/** `JSON.stringify` leaves C1 controls and direction overrides as they are. */
function escapeInJson(json: string): string {
  const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return replaceControls(json, (character) => character.split("").map(escapeUnit).join(""));
}

/** One line on standard error. */
export function printNotice(message: string): void {
  process.stderr.write(`guarded: ${escapeControls(message)}\n`);
}

/** For text that the sanitizer has not seen, such as file names and the names of custom categories. */
export function escapeControls(text: string): string {
  return replaceControls(text, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

function replaceControls(text: string, replace: (character: string) => string): string {
  // Nearly every notice is plain ASCII, and compiling Unicode classes takes a noticeable part of start-up.
  if (!/[^ -~]/.test(text)) return text;
  return text.replace(/[\p{C}\p{DI}\p{Zl}\p{Zp}]/gu, replace);
}

/** A reader such as `head` may leave early. That is no failure, and the verdict still decides the exit code. */
export function endQuietlyOnClosedPipe(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    printNotice(`Cannot write the output: ${error.code}.`);
    process.exit(1);
  });
  // There is nowhere left to report that standard error itself failed.
  process.stderr.on("error", () => {});
}
