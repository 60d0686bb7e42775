// Gives each tile a number, and no number twice, so that one clear numeral settles another.
import { upTo } from '../numbers.ts';

export interface Numbering {
  /** Of each cell, with 0 for the empty one. They run up to the count of cells, less any one. */
  numbers: number[];
  /** The cells to ask about, the least certain first. */
  doubtful: number[];
}

/** What the person has said: the number of some cells. */
export type Told = Record<number, number>;

const FORBIDDEN = 1e4;
/** Of leaving out another number than the last, or having no empty cell. */
const UNUSUAL = 2;
/** A tile is in doubt if its numeral costs more than this, or another reading only so much more. */
const UNCLEAR = 1.6;
const MARGIN = 2;

/** The cheapest column for each row, none twice, by the Hungarian method (H. Kuhn, 1955). */
export function assigned(costs: number[][]): number[] {
  const count = costs.length;
  const [rowPrices, colPrices] = [0, 1].map(() => new Float64Array(count + 1));
  // The extra column is where each new row starts its search for a free one.
  const owners: number[] = Array(count + 1).fill(-1);
  for (const row of upTo(count)) {
    owners[count] = row;
    const slacks = new Float64Array(count).fill(Infinity);
    const [cameFrom, isReached] = [0, 1].map(() => new Int16Array(count + 1));
    let at = count;
    while (owners[at] >= 0) {
      isReached[at] = 1;
      let next = -1;
      for (let col = 0; col < count; col++) {
        if (isReached[col]) continue;
        const slack = costs[owners[at]][col] - rowPrices[owners[at]] - colPrices[col];
        if (slack < slacks[col]) [slacks[col], cameFrom[col]] = [slack, at];
        if (next < 0 || slacks[col] < slacks[next]) next = col;
      }
      const step = slacks[next];
      for (let col = 0; col <= count; col++) {
        if (!isReached[col]) slacks[col] -= step;
        else {
          rowPrices[owners[col]] += step;
          colPrices[col] -= step;
        }
      }
      at = next;
    }
    for (; at !== count; at = cameFrom[at]) owners[at] = owners[cameFrom[at]];
  }
  return upTo(count).map((row) => owners.indexOf(row));
}

/** `plainest` is the cell that looks emptiest. It decides between cells that show no numeral. */
export function numberingOf(evidence: number[][], plainest: number, told: Told): Numbering {
  const count = evidence.length;
  const costs = evidence.map((chances, cell) =>
    chances.map((chance, number) => {
      if (cell in told) return told[cell] === number ? 0 : FORBIDDEN;
      if (number) return -Math.log(chance + 0.01);
      // Some games write 0 in the empty cell.
      const bare = Math.max(chance, 1 - Math.max(...chances.slice(1)));
      return -Math.log(bare + 0.01) + (cell === plainest ? 0 : 0.5);
    }),
  );
  // One more row takes the number that no cell has.
  costs.push(upTo(count + 1).map((number) => (number === count ? 0 : UNUSUAL)));
  const numbers = assigned(costs);
  const own = (cell: number) => costs[cell][numbers[cell]];
  const doubt = (cell: number) => {
    const trades = upTo(count + 1)
      .filter((other) => other !== cell)
      .map(
        (other) =>
          costs[cell][numbers[other]] + costs[other][numbers[cell]] - own(cell) - own(other),
      );
    return Math.max(own(cell) - UNCLEAR, MARGIN - Math.min(...trades));
  };
  const doubtful = upTo(count)
    .filter((cell) => !(cell in told) && doubt(cell) > 0)
    .sort((one, other) => doubt(other) - doubt(one));
  return { numbers: numbers.slice(0, count), doubtful };
}
