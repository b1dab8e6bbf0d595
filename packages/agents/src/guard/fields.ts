export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** For reading a value whose shape is another program's choice. */
export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

/** A copy with some properties replaced. It keeps the class, and the hidden properties that frameworks add. */
export function copyWith<Original extends object>(original: Original, changes: object): Original {
  return Object.create(Object.getPrototypeOf(original), {
    ...Object.getOwnPropertyDescriptors(original),
    ...Object.getOwnPropertyDescriptors(changes),
  });
}
