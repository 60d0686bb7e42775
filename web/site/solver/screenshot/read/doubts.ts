// How far a proposed layout can be trusted, and which of its tiles may belong elsewhere.
import type { Arrangement, Costs } from './arrange.ts';
import { mean, upTo } from './numbers.ts';

/** A tile is doubtful if layouts that put it elsewhere have this share of the odds. */
const ELSEWHERE = 0.15;
/** By how much a poor seam, and a good one, costs less than its tiles' seams with strangers. */
const POOR_GAIN = 0.5;
const GOOD_GAIN = 4;

export interface Doubts {
  /** Cells of the screenshot whose place in `order` is in doubt. */
  doubtful: number[];
  /** The proposal should not be trusted. */
  isWeak: boolean;
}

export interface Evidence {
  order: Arrangement;
  empty: number;
  alike: number[][];
  costs: Costs;
  /** Other layouts, and their odds against `order`. */
  rivals: [layout: Arrangement, odds: number][];
  /** The log odds of the empty cell against the next likeliest. */
  emptyLead: number;
  /** The finished picture bears the layout out, so its seams need not. */
  isMatched: boolean;
}

function seamsOf({ order, empty, costs: { cols, beside, below } }: Evidence) {
  const count = order.length;
  return order.flatMap((second, home) =>
    [beside, below].flatMap((costs, axis) => {
      const step = axis ? cols : 1;
      const first = order[home - step];
      if ((axis ? home < cols : home % cols === 0) || first === empty || second === empty)
        return [];
      const strangers = upTo(count)
        .filter((tile) => ![first, second, empty].includes(tile))
        .flatMap((tile) => [costs[first * count + tile], costs[tile * count + second]]);
      const gain = mean(strangers) - costs[first * count + second];
      return { tiles: [first, second], gain, isAsFound: second - first === step };
    }),
  );
}

export function doubtsAbout(evidence: Evidence): Doubts {
  const { order, alike, rivals, emptyLead, isMatched } = evidence;
  const kinds = upTo(order.length).map(
    (cell) => alike.find((group) => group.includes(cell))?.[0] ?? cell,
  );
  // Layouts that only trade twins are one and the same.
  const looksOf = (layout: Arrangement) => `${layout.map((cell) => kinds[cell])}`;
  const counted = new Set([looksOf(order)]);
  const elsewhere = order.map(() => 0);
  let against = 0;
  for (const [layout, odds] of rivals.toSorted((one, other) => other[1] - one[1])) {
    if (odds < 1e-6 || counted.has(looksOf(layout))) continue;
    counted.add(looksOf(layout));
    against += odds;
    for (const [home, cell] of order.entries())
      if (kinds[layout[home]] !== kinds[cell]) elsewhere[cell] += odds;
  }
  const seams = isMatched ? [] : seamsOf(evidence);
  const isPoorlyJoined = (cell: number) =>
    seams.some(({ tiles, gain }) => gain < POOR_GAIN && tiles.includes(cell));
  // Fitted to right and wrong readings. A wrong grid shows in one bad seam, or in seams that were
  // whole already: its lines cut through tiles.
  const logOddsOfWrong =
    5.1 +
    1.07 * Math.max(-5, Math.log(against)) -
    0.44 * Math.min(8, emptyLead) -
    0.85 * Math.min(GOOD_GAIN, ...seams.map(({ gain }) => gain)) +
    (5.7 * seams.filter(({ isAsFound }) => isAsFound).length) / (seams.length || 1);
  return {
    doubtful: upTo(order.length).filter(
      (cell) => elsewhere[cell] > ELSEWHERE * (1 + against) || isPoorlyJoined(cell),
    ),
    // A needless warning costs less than a wrong answer.
    isWeak: logOddsOfWrong > -1,
  };
}
