export const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

export function mean(values: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at];
  return sum / values.length;
}

export const median = (values: ArrayLike<number>): number =>
  Float32Array.from(values).sort()[values.length >> 1];

/** The first of the items that cost least. */
export function cheapest<Item>(items: Item[], costOf: (item: Item) => number): Item {
  const costs = items.map(costOf);
  return items[costs.indexOf(Math.min(...costs))];
}

export const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));
