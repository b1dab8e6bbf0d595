import { GuardedError } from "@guarded/sanitize";

export const DEFAULT_MAX_CHARS: number = 50_000;

export const MAX_TITLE_CHARS: number = 500;

/** In bytes, or in UTF-16 code units for a string. */
export const MAX_PAGE_SIZE: number = 16 * 2 ** 20;

/** Elements and comments. Unclosed formatting tags multiply, so a small page can reach this. */
export const MAX_NODES: number = 200_000;

/** Twice what browsers nest, and shallow enough to walk by recursion. */
export const MAX_DEPTH: number = 1_024;

/** Of all the style sheets and distinct style attributes of a page together. */
export const MAX_CSS_TOKENS: number = 1_000_000;

/** Brackets within brackets, and variables within variables. */
export const MAX_CSS_DEPTH: number = 64;

/** A step is about the work of testing one simple selector on one element. */
export const MAX_STYLE_STEPS: number = 24_000_000;

/** Further links keep their text and lose their destination. */
export const MAX_LINKS: number = 20_000;
export const MAX_LINK_CHARS: number = 2_000_000;

export function tooComplex(cause: string): GuardedError {
  return new GuardedError("page_too_complex", `The page is too complex to read: ${cause}.`);
}

/** Counts work, not time, so that a page gets the same answer on every machine. */
export class Budget {
  private left: number;
  private readonly cause: string;

  constructor(total: number, cause: string) {
    this.left = total;
    this.cause = cause;
  }

  spend(amount: number): void {
    this.left -= amount;
    if (this.left < 0) throw tooComplex(this.cause);
  }
}
