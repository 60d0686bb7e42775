import type { Arrangement } from './arrange.ts';

/**
 * Whether slides lead from the screenshot to this layout, on a board of at least 2x2. It stands in
 * for `isSolvable`, which the worker does not hold: each slide is one swap and one step of the blank.
 */
export function isReachable(order: Arrangement, cols: number, empty: number): boolean {
  const home = order.indexOf(empty);
  let parity = Math.floor(home / cols) + Math.floor(empty / cols) + (home % cols) + (empty % cols);
  for (const [at, tile] of order.entries())
    for (let earlier = 0; earlier < at; earlier++) if (order[earlier] > tile) parity++;
  return parity % 2 === 0;
}
