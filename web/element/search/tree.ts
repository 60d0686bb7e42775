// A recording as nodes. A node is a board at the end of one path, so its depth never changes: a
// board that is met again by another way is another node.
import { type Board, type Expansion, traceSearch } from '../../api/index.ts';
import type { Puzzle } from '../shared/puzzle.ts';
import { cellsOf } from '../shared/values.ts';
import { deepens, type Method } from './method.ts';

export interface Node {
  readonly board: Board;
  readonly depth: number;
  readonly fromGoal: boolean;
  parent: Node | null;
  /** How many expansions are shown when the search first has it; Infinity for never. */
  born: number;
}

/** What one expansion does to the nodes. */
export interface Growth {
  readonly node: Node;
  readonly added: Node[];
  readonly cut: Node[];
  /** Those that it found a shorter way to. */
  readonly replaced: Node[];
  /** Where two sides meet: the rest of the way, which is then all the frontier. */
  joined?: Node[];
}

export interface Tree {
  readonly roots: Node[];
  readonly nodes: Set<Node>;
  readonly growths: Growth[];
  /** Every board that the start can reach, where those are few and the search spreads through them. */
  readonly graph: { nodes: Node[]; edges: [Node, Node][] } | null;
}

// Quicker than comparing them as text, which tells over 20,000 expansions.
export const isSameBoard = (a: Board, b: Board): boolean =>
  a.every((tiles, row) => tiles.every((tile, col) => tile === b[row][col]));

export const lineageOf = (last: Node | null): Node[] => {
  const nodes: Node[] = [];
  for (let node = last; node; node = node.parent) nodes.push(node);
  return nodes;
};

const newNode = (board: Board, parent: Node | null, fromGoal = !!parent?.fromGoal): Node => ({
  board,
  depth: parent ? parent.depth + 1 : 0,
  fromGoal,
  parent,
  born: parent ? Infinity : 0,
});

/** A search for a goal that is out of reach meets every board there is. */
function wholeGraph(root: Node): NonNullable<Tree['graph']> {
  const goal = root.board.map((row) =>
    row.map((tile) => (tile === 1 || tile === 2 ? 3 - tile : tile)),
  );
  const nodes = new Map([[`${root.board}`, root]]);
  const edges: [Node, Node][] = [];
  for (const { board, neighbours } of traceSearch(root.board, { goal })) {
    const node = nodes.get(`${board}`) as Node;
    for (const { board } of neighbours) {
      const other = nodes.get(`${board}`) ?? newNode(board, node);
      nodes.set(`${board}`, other);
      if (other.depth > node.depth) edges.push([node, other]);
    }
  }
  return { nodes: [...nodes.values()], edges };
}

/** The tree before any expansion. */
export function seedling({ board, goalRows }: Puzzle, { algorithm }: Method): Tree {
  const roots = [newNode(board, null)];
  if (algorithm === 'bidirectional' && !isSameBoard(board, goalRows))
    roots.push(newNode(goalRows, null, true));
  return { roots, nodes: new Set(roots), growths: [], graph: null };
}

/** A tree, and the function that adds each expansion to it in turn. */
export function plant(puzzle: Puzzle, method: Method): [Tree, grow: (step: Expansion) => void] {
  const { board } = puzzle;
  const { roots, growths } = seedling(puzzle, method);
  const hasSides = roots.length > 1;
  const isSmall = cellsOf(board) <= 6 && board.length > 1 && board[0].length > 1;
  const graph = isSmall && /^(bfs|astar)/.test(method.algorithm) ? wholeGraph(roots[0]) : null;
  const inGraph = new Map(graph?.nodes.map((node) => [`${node.board}`, node]));
  const nodes = new Set(graph?.nodes ?? roots);
  // A deepening search makes the same children in each round.
  const children = new Map<Node, Node[]>();
  const latest = new Map(roots.map((root) => [`${root.board}`, root]));
  let joined: Node[] = [];

  const childOf = (parent: Node, board: Board) =>
    children.get(parent)?.find((child) => isSameBoard(child.board, board));

  function addChild(parent: Node, board: Board): Node {
    const spot = graph && inGraph.get(`${board}`);
    const child = spot?.depth === parent.depth + 1 ? spot : newNode(board, parent);
    Object.assign(child, { parent, born: growths.length });
    children.set(parent, [...(children.get(parent) ?? []), child]);
    nodes.add(child);
    if (!deepens(method)) latest.set(`${board}`, child);
    return child;
  }

  function grow(step: Expansion): void {
    const isJoined = joined.length > 0;
    const node = isJoined
      ? joined[0]
      : step.parent === null
        ? roots[Number(step.fromGoal)]
        : (childOf(growths[step.parent].node, step.board) as Node);
    const growth: Growth = { node, added: [], cut: [], replaced: [] };
    growths.push(growth);
    joined = joined.slice(1);
    for (const { board, outcome } of isJoined ? [] : step.neighbours) {
      const known = (hasSides || outcome === 'shorter' ? latest.get(`${board}`) : node) as Node;
      if (outcome === 'shorter') growth.replaced.push(known);
      if (outcome !== 'seen') {
        growth[outcome === 'cut' ? 'cut' : 'added'].push(
          childOf(node, board) ?? addChild(node, board),
        );
      } else if (known.fromGoal !== node.fromGoal) {
        growth.joined = joined = node.fromGoal ? [known, ...lineageOf(node)] : lineageOf(known);
      }
    }
  }
  return [{ roots, nodes, growths, graph }, grow];
}
