import { GuardedError } from "@guarded/sanitize";

/** Keeps what git or the remote said apart from the message: the approver's log gets it, and a worker never does. */
export class DetailedError extends GuardedError {
  readonly detail: string;

  constructor(code: string, message: string, detail: string) {
    super(code, message);
    this.detail = detail.trim();
  }
}

export interface Failure {
  code: string;
  message: string;
  detail?: string;
}

export function describeFailure(error: unknown): Failure {
  if (!(error instanceof GuardedError)) {
    return { code: "internal_error", message: "The gateway failed. Its log has the cause.", detail: String(error) };
  }
  return {
    code: error.code,
    message: error.message,
    detail: error instanceof DetailedError ? error.detail : undefined,
  };
}

export function systemCode(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? "unknown error";
}
