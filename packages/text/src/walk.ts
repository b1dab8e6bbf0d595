import { GuardedError } from "@guarded/sanitize";
import { distinctKeys } from "./keys.js";
import { MAX_DEPTH, tooDeep } from "./limits.js";
import type { StringCleaner } from "./types.js";

type Fields = Record<string, unknown>;

/** Cleans every string and key. Only the containers on the way to a change are copied. */
export class Walk {
  private readonly ancestors: object[] = [];

  constructor(private readonly cleaner: StringCleaner) {}

  value(unsafe: unknown): unknown {
    if (typeof unsafe === "string") return this.cleaner.string(unsafe);
    if (typeof unsafe !== "object" || unsafe === null) return unsafe;

    const { ancestors } = this;
    if (ancestors.includes(unsafe)) throw new GuardedError("cyclic_value", "The value contains itself.");
    if (ancestors.push(unsafe) > MAX_DEPTH) throw tooDeep(MAX_DEPTH, "levels");
    const clean = this.container(unsafe);
    ancestors.pop();
    return clean;
  }

  private container(unsafe: object): unknown {
    if (Array.isArray(unsafe)) return this.array(unsafe);
    const isPlain = Object.getPrototypeOf(unsafe) === Object.prototype && !hasToJson(unsafe);
    return isPlain ? this.object(unsafe as Fields, Object.keys(unsafe)) : this.instance(unsafe);
  }

  private array(unsafe: unknown[]): unknown[] {
    let items = unsafe;
    for (let index = 0; index < unsafe.length; index++) {
      const item = unsafe[index];
      const clean = this.value(item);
      if (Object.is(clean, item)) continue;
      if (items === unsafe) items = unsafe.slice();
      items[index] = clean;
    }
    return items;
  }

  private object(unsafe: Fields, keys: string[]): Fields {
    let names: string[] | undefined;
    let values: unknown[] | undefined;
    for (let index = 0; index < keys.length; index++) {
      const key = keys[index] as string;
      const item = unsafe[key];
      const name = this.cleaner.key(key);
      const clean = this.value(item);
      if (name === key && Object.is(clean, item)) continue;
      names ??= keys.slice();
      values ??= keys.map((other) => unsafe[other]);
      names[index] = name;
      values[index] = clean;
    }
    if (names === undefined) return unsafe;
    // Unlike an assignment, this makes `__proto__` a property like any other.
    return Object.fromEntries(distinctKeys(keys, names).map((name, index) => [name, values?.[index]]));
  }

  private instance(unsafe: object): unknown {
    const kind = Object.prototype.toString.call(unsafe).slice("[object ".length, -1);
    if (ArrayBuffer.isView(unsafe) || kind === "ArrayBuffer") return unsafe;
    if (hasToJson(unsafe)) return this.through(unsafe, unsafe.toJSON(), (clean) => clean);
    if (kind === "Set") return this.through(unsafe, [...(unsafe as Set<unknown>)], (items) => new Set(items));
    if (kind === "Map") return this.through(unsafe, [...(unsafe as Map<unknown, unknown>)], mapWithKeysApart(unsafe));
    // An error's message, stack and cause are not enumerable.
    if (unsafe instanceof Error) return this.object(unsafe as never, Object.getOwnPropertyNames(unsafe));
    if (kind === "Object") return this.object(unsafe as Fields, Object.keys(unsafe));
    throw new GuardedError(
      "unsupported_value",
      "The value holds an object whose content cannot be read, such as a promise or a stream. Convert it to data first.",
    );
  }

  /** Cleans an object by way of plain data that stands for it. */
  private through<View>(unsafe: object, view: View, rebuild: (clean: View) => unknown): unknown {
    const clean = this.value(view) as View;
    return Object.is(clean, view) ? unsafe : rebuild(clean);
  }
}

function hasToJson(value: object): value is { toJSON(): unknown } {
  return typeof (value as Fields).toJSON === "function";
}

function mapWithKeysApart(original: object): (entries: [unknown, unknown][]) => Map<unknown, unknown> {
  const stringKeys = (map: Iterable<[unknown, unknown]>): string[] =>
    Array.from(map, ([key]) => key).filter((key) => typeof key === "string");
  return (entries) => {
    const names = distinctKeys(stringKeys(original as Map<unknown, unknown>), stringKeys(entries)).values();
    return new Map(entries.map(([key, item]) => [typeof key === "string" ? names.next().value : key, item]));
  };
}
