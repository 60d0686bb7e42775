// Places boards in columns by their depth.
import { type Board, type Expansion, traceSearch } from '../../api/index.ts';
import { cellsOf } from '../shared/values.ts';

export interface Node {
  board: Board;
  depth: number;
  parent: Node | null;
  /** From 0 to 1, across the drawing and down it. */
  x: number;
  y: number;
}

export interface Layout {
  /** True where it holds every board that the start can reach. */
  whole: boolean;
  layers: Node[][];
  edges: [Node, Node][];
  /** For each expansion, its board and then its neighbours. */
  touched: Node[][];
}

/** A search for a goal that is out of reach meets every board there is. */
function wholeGraph(start: Board): Expansion[] {
  const goal = start.map((row) => row.map((tile) => (tile === 1 || tile === 2 ? 3 - tile : tile)));
  return [...traceSearch(start, { goal })];
}

// Children follow their parents' order, so that branches do not cross.
function place(layers: Node[][]): void {
  const widest = Math.max(12, ...layers.map((layer) => layer.length));
  for (const [depth, layer] of layers.entries()) {
    layer.sort((a, b) => (a.parent?.y ?? 0) - (b.parent?.y ?? 0));
    const height = Math.sqrt(layer.length / widest);
    for (const [index, node] of layer.entries()) {
      node.x = depth / Math.max(1, layers.length - 1);
      node.y = 0.5 + ((index + 0.5) / layer.length - 0.5) * height;
    }
  }
}

export function layOut(start: Board, steps: Expansion[]): Layout {
  const whole = cellsOf(start) <= 6 && start.length > 1 && start[0].length > 1;
  const nodes = new Map<string, Node>();
  const layers: Node[][] = [];
  const nodeOf = (board: Board, parent: Node | null): Node => {
    const key = `${board}`;
    let node = nodes.get(key);
    if (!node) {
      node = { board, parent, depth: parent ? parent.depth + 1 : 0, x: 0, y: 0 };
      nodes.set(key, node);
      layers[node.depth] ??= [];
      layers[node.depth].push(node);
    }
    return node;
  };
  const touch = ({ board, neighbours }: Expansion): Node[] => {
    const node = nodeOf(board, null);
    return [node, ...neighbours.map((neighbour) => nodeOf(neighbour.board, node))];
  };
  const graph = whole ? wholeGraph(start).map(touch) : [];
  const touched = steps.map(touch);
  place(layers);
  const edges = graph.flatMap(([node, ...beside]) =>
    beside.filter(({ depth }) => depth > node.depth).map((other): [Node, Node] => [node, other]),
  );
  return { whole, layers, edges, touched };
}
