import { malformed } from "./failures.js";

/**
 * An untrusted JSON value and the path that led to it. A wrong type is reported by that path, which is made of
 * our own keys, and never by the value. `null` counts as absent, as it does in the Python SDK's dumps.
 */
export class Field {
  readonly value: unknown;
  private readonly path: string;

  constructor(value: unknown, path: string) {
    this.value = value ?? undefined;
    this.path = path;
  }

  /** Gives `undefined` for bad syntax, because the parser's own error quotes its input. */
  static parse(json: string, path: string): Field | undefined {
    try {
      return new Field(JSON.parse(json), path);
    } catch {
      return undefined;
    }
  }

  isPresent(): boolean {
    return this.value !== undefined;
  }

  isObject(): boolean {
    return typeof this.value === "object" && !Array.isArray(this.value);
  }

  /** A member of an absent object is absent too. */
  get(key: string): Field {
    if (this.isPresent() && !this.isObject()) this.reject("an object");
    return new Field((this.value as Record<string, unknown> | undefined)?.[key], `${this.path}.${key}`);
  }

  /** Supplies the value of an optional field. */
  or(fallback: unknown): Field {
    return this.isPresent() ? this : new Field(fallback, this.path);
  }

  string(): string {
    return typeof this.value === "string" ? this.value : this.reject("a string");
  }

  boolean(): boolean {
    return typeof this.value === "boolean" ? this.value : this.reject("true or false");
  }

  /** A count, offset or index. */
  wholeNumber(max: number = Number.MAX_SAFE_INTEGER): number {
    const { value } = this;
    const isInRange = typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= max;
    return isInRange ? value : this.reject("a whole number within range");
  }

  /** Lazy, so that a long list of wrong items fails at the first. */
  *items(): Generator<Field> {
    if (!Array.isArray(this.value)) this.reject("a list");
    for (const [index, item] of this.value.entries()) yield new Field(item, `${this.path}[${index}]`);
  }

  private reject(expected: string): never {
    throw malformed(`${this.path} ${this.isPresent() ? `is not ${expected}` : "is missing"}`);
  }
}
