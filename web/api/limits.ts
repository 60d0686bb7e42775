// The default limits. This file imports nothing, so that the elements can bundle it too.

/** Up to this many cells, a search is expected to end in a proof. */
export const PROVABLE_CELLS = 16;

export const DEFAULT_MEMORY_LIMIT = 256 * 2 ** 20;

export function defaultTimeLimit(cells: number): number {
  return cells <= PROVABLE_CELLS ? 30_000 : 1000;
}

/** Where `reuse` applies. There is an answer already, and a player is waiting for a hint. */
export function defaultReuseTimeLimit(cells: number): number {
  return cells <= PROVABLE_CELLS ? defaultTimeLimit(cells) : 200;
}
