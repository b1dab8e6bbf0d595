export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** One figure for each group of items, in the order of their keys. */
export function breakDown<Item, Figure>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
  measure: (group: Item[]) => Figure,
): Record<string, Figure> {
  const groups = [...groupBy(items, keyOf)].sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(groups.map(([key, group]) => [key, measure(group)]));
}

/** The mean of the values that there are, or null if there is none. */
export function mean(values: readonly (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length === 0 ? null : known.reduce((total, value) => total + value, 0) / known.length;
}

/** Every source counts the same, or one that repeats a template a thousand times would decide the figure. */
export function meanOverSources<Item extends { source: string }>(
  items: readonly Item[],
  valueFor: (item: Item) => number | null,
): number | null {
  return mean([...groupBy(items, ({ source }) => source).values()].map((group) => mean(group.map(valueFor))));
}

/** A percentage. Below 1% it has two decimals, since false alarms are counted in tenths. */
export function formatShare(share: number | null): string {
  return share === null ? "-" : `${(100 * share).toFixed(share > 0 && share < 0.01 ? 2 : 1)}%`;
}
