/** Numbers any cleaned key that another key of its object already has. A key that did not change keeps its name. */
export function distinctKeys(original: readonly string[], cleaned: readonly string[]): string[] {
  const taken = new Set(cleaned.filter((key, index) => key === original[index]));
  const lastNumbers = new Map<string, number>();
  return cleaned.map((key, index) => {
    if (key === original[index]) return key;
    let name = key;
    let number = lastNumbers.get(key) ?? 1;
    while (taken.has(name)) name = `${key} (${++number})`;
    lastNumbers.set(key, number);
    taken.add(name);
    return name;
  });
}
