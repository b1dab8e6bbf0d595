/** Every error that Guarded raises. `code` is stable, and `message` never quotes untrusted text. */
export class GuardedError extends Error {
  override readonly name: string = "GuardedError";
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}
