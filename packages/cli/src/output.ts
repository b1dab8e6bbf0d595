/** For text that the sanitizer has passed, which leaves no terminal escape in it. */
export function print(text: string): void {
  process.stdout.write(text);
}

export function printJson(value: unknown): void {
  print(`${JSON.stringify(value, null, 2)}\n`);
}

/** One line on standard error. */
export function printNotice(message: string): void {
  process.stderr.write(`guarded: ${escapeControls(message)}\n`);
}

/** For text that the sanitizer has not seen, such as file names and the names of custom categories. */
export function escapeControls(text: string): string {
  // Nearly every notice is plain ASCII, and compiling Unicode classes takes a noticeable part of start-up.
  if (!/[^ -~]/.test(text)) return text;
  return text.replace(/[\p{C}\p{DI}\p{Zl}\p{Zp}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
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
