// Searches for the cheapest way to lay the tiles out.
import type { Shape } from './grid.ts';
import { upTo } from './numbers.ts';

/** For each cell of the finished picture, the cell of the screenshot whose tile belongs there. */
export type Arrangement = number[];

/** Each table is indexed by `first * count + second`. */
export interface Costs extends Shape {
  /** Of a tile, and the one to its right. */
  beside: Float32Array;
  /** Of a tile, and the one under it. */
  below: Float32Array;
  /** Of a cell of the finished picture, and the tile put there. */
  placed: Float32Array;
}

/** Tiles tried in one pass. It sets the beam's width, so that any size takes about as long. */
const TRIES = 400_000;
const WIDEST = 1500;

export function costOf({ cols, beside, below, placed }: Costs, order: Arrangement): number {
  const count = order.length;
  let sum = 0;
  for (let home = 0; home < count; home++) {
    const tile = order[home];
    sum += placed[home * count + tile];
    if (home % cols) sum += beside[order[home - 1] * count + tile];
    if (home >= cols) sum += below[order[home - cols] * count + tile];
  }
  return sum;
}

export const swapped = (order: Arrangement, one: number, other: number): Arrangement =>
  order.with(one, order[other]).with(other, order[one]);

/** Everything moved right and down, with what falls off coming back on the other side. */
export const rolled = (
  order: Arrangement,
  { rows, cols }: Shape,
  right: number,
  down: number,
): Arrangement =>
  order.map((_, home) => {
    const row = (Math.floor(home / cols) - down + rows) % rows;
    return order[row * cols + (((home % cols) - right + cols) % cols)];
  });

export const pairsUpTo = (count: number): number[][] =>
  upTo(count).flatMap((other) => upTo(other).map((one) => [one, other]));

/** The value that would be at `rank` if these were sorted, by Hoare's selection. It reorders them. */
function ranked(values: Float32Array, rank: number): number {
  for (let [first, last] = [0, values.length - 1]; first < last; ) {
    const pivot = values[rank];
    let [low, high] = [first, last];
    while (low <= high) {
      while (values[low] < pivot) low++;
      while (values[high] > pivot) high--;
      if (low > high) break;
      const value = values[low];
      values[low++] = values[high];
      values[high--] = value;
    }
    if (high < rank) first = low;
    if (rank < low) last = high;
  }
  return values[rank];
}

/** Fills the cells in the order of `route`, and keeps the best partial layouts at each. */
function beam({ cols, beside, below, placed }: Costs, route: number[]): Arrangement[] {
  const count = route.length;
  const width = Math.min(WIDEST, Math.ceil((2 * TRIES) / count ** 2));
  // A layout is the tile in each cell, or -1, and then whether each tile is used.
  const size = 2 * count;
  let [layouts, next] = [0, 1].map(() => new Int8Array(width * size).fill(-1));
  let totals = [0];
  const tries = new Float32Array(width * count);
  for (const home of route) {
    tries.fill(Infinity);
    for (let layout = 0; layout < totals.length; layout++) {
      const at = layout * size;
      const left = home % cols ? layouts[at + home - 1] : -1;
      const right = (home + 1) % cols ? layouts[at + home + 1] : -1;
      const over = home >= cols ? layouts[at + home - cols] : -1;
      const under = home + cols < count ? layouts[at + home + cols] : -1;
      for (let tile = 0; tile < count; tile++) {
        if (layouts[at + count + tile] > 0) continue;
        let total = totals[layout] + placed[home * count + tile];
        if (left >= 0) total += beside[left * count + tile];
        if (right >= 0) total += beside[tile * count + right];
        if (over >= 0) total += below[over * count + tile];
        if (under >= 0) total += below[tile * count + under];
        tries[layout * count + tile] = total;
      }
    }
    const dearest = ranked(tries.slice(), width - 1);
    totals = [];
    // Ties with the dearest must not crowd out what is cheaper.
    for (const isTie of [false, true]) {
      for (let at = 0; at < tries.length && totals.length < width; at++) {
        if (isTie ? tries[at] !== dearest || dearest === Infinity : tries[at] >= dearest) continue;
        const from = Math.floor(at / count) * size;
        const to = totals.length * size;
        const tile = at % count;
        for (let entry = 0; entry < size; entry++) next[to + entry] = layouts[from + entry];
        next[to + home] = tile;
        next[to + count + tile] = 1;
        totals.push(tries[at]);
      }
    }
    [layouts, next] = [next, layouts];
  }
  return upTo(totals.length)
    .sort((one, other) => totals[one] - totals[other])
    .slice(0, 30)
    .map((layout) => [...layouts.subarray(layout * size, layout * size + count)]);
}

/** Swaps and rolls for as long as one helps. A beam often has the picture right, but rolled. */
function polished(costs: Costs, start: Arrangement): Arrangement {
  const pairs = pairsUpTo(start.length);
  let [best, least] = [start, costOf(costs, start)];
  const offer = (order: Arrangement) => {
    const cost = costOf(costs, order);
    if (cost < least) [best, least] = [order, cost];
  };
  for (let before: Arrangement | null = null; before !== best; ) {
    before = best;
    for (const home of upTo(start.length))
      offer(rolled(before, costs, home % costs.cols, Math.floor(home / costs.cols)));
    for (const [one, other] of pairs) offer(swapped(best, one, other));
  }
  return best;
}

/**
 * A picture may wrap around with its blank where blanks usually are, so that no roll mends it. These
 * are its rolls along one side, each with the blank first slid to where the roll brings it back from.
 */
export function rolledAroundBlank(order: Arrangement, shape: Shape, empty: number): Arrangement[] {
  const home = order.indexOf(empty);
  const { rows, cols } = shape;
  const unwrapped = (right: number, down: number) => {
    const target = rolled(order, shape, -right, -down).indexOf(empty);
    const step = (right ? 1 : cols) * Math.sign(target - home);
    let slid = order;
    for (let at = home; at !== target; at += step) slid = swapped(slid, at, at + step);
    return rolled(slid, shape, right, down);
  };
  return [
    ...upTo(cols).map((right) => unwrapped(right, 0)),
    ...upTo(rows - 1).map((down) => unwrapped(0, down + 1)),
  ];
}

/** The layouts that are one swap or one roll away. */
export const neighboursOf = (order: Arrangement, shape: Shape): Arrangement[] => [
  ...order.map((_, home) => rolled(order, shape, home % shape.cols, Math.floor(home / shape.cols))),
  ...pairsUpTo(order.length).map(([one, other]) => swapped(order, one, other)),
];

/** Good layouts. A beam that starts in plain sky goes astray, so one starts from each corner. */
export function layoutsFor(costs: Costs): Arrangement[] {
  const { rows, cols } = costs;
  const byRows = upTo(rows * cols);
  const byColumns = byRows.map((at) => (at % rows) * cols + cols - 1 - Math.floor(at / rows));
  return [byRows, byRows.toReversed(), byColumns, byColumns.toReversed()].flatMap((route) => {
    const orders = beam(costs, route);
    return [polished(costs, orders[0]), ...orders];
  });
}
