// Places nodes in columns by their depth. The goal's side, if there is one, comes in from the right.
import type { Node, Tree } from './tree.ts';

// A layout of dots serves this many expansions, and each later one so many times as many.
const FIRST_HORIZON = 16;
const HORIZON_GROWTH = 4;
const MIN_DOT_ROWS = 12;

// Of its column and its row, the part that a board may take.
const BOARD_ACROSS = 0.72;
const BOARD_DOWN = 0.88;
const MIN_CELL_PIXELS = 13;

export interface Layout {
  readonly columns: Node[][];
  /** From 0 to 1, across the drawing and down it. */
  readonly places: Map<Node, { x: number; y: number }>;
  /** The part of the drawing's width and height that a cell may take; null where boards are dots. */
  readonly cell: [across: number, down: number] | null;
  /** It holds the nodes of this many expansions. */
  readonly horizon: number;
}

function columnsOf({ nodes }: Tree, horizon: number): Node[][] {
  const sides: Node[][][] = [[], []];
  for (const node of nodes) {
    if (node.born > horizon) continue;
    const side = sides[Number(node.fromGoal)];
    side[node.depth] ??= [];
    side[node.depth].push(node);
  }
  return [...sides[0], ...sides[1].reverse()];
}

const tallestOf = (columns: Node[][]) => Math.max(...columns.map(({ length }) => length));

// Children follow their parents' order, so that branches do not cross.
function placesOf(columns: Node[][], heightOf: (count: number) => number): Layout['places'] {
  const places: Layout['places'] = new Map();
  const above = ({ parent }: Node) => places.get(parent as Node)?.y ?? 0;
  for (const [index, column] of [...columns.entries()].sort(
    ([, [a]], [, [b]]) => a.depth - b.depth,
  )) {
    column.sort((a, b) => above(a) - above(b));
    for (const [row, node] of column.entries()) {
      const y = 0.5 + ((row + 0.5) / column.length - 0.5) * heightOf(column.length);
      places.set(node, { x: (index + 0.5) / columns.length, y });
    }
  }
  return places;
}

/** Boards for as long as they are legible in this many pixels, and then dots. */
export function layOut(
  tree: Tree,
  count: number,
  [width, height]: number[],
  last: Layout | null,
): Layout {
  const { board } = tree.roots[0];
  const sofar = columnsOf(tree, count);
  const across = BOARD_ACROSS / sofar.length / board[0].length;
  const down = BOARD_DOWN / tallestOf(sofar) / board.length;
  if (Math.min(across * width, down * height) >= MIN_CELL_PIXELS) {
    const places = placesOf(sofar, (count) => Math.sqrt(count / tallestOf(sofar)));
    return { columns: sofar, places, cell: [across, down], horizon: count };
  }
  let horizon = tree.graph ? Infinity : FIRST_HORIZON;
  while (horizon < count) horizon *= HORIZON_GROWTH;
  if (last && !last.cell && last.horizon === horizon && last.places.has(tree.roots[0])) return last;
  const columns = columnsOf(tree, horizon);
  const tallest = Math.max(MIN_DOT_ROWS, tallestOf(columns));
  return {
    columns,
    places: placesOf(columns, (count) => Math.sqrt(count / tallest)),
    cell: null,
    horizon,
  };
}
