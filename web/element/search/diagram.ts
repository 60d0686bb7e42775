// Draws the search as it spreads: as boards while they fit, and then as dots. All the dots or lines
// of one kind are a single path.
import type { Board } from '../../api/index.ts';
import { html, setVariables, svg } from '../shared/dom.ts';
import { miniBoard } from '../shared/mini-board.ts';
import type { Say } from '../shared/strings.ts';
import { clamp } from '../shared/values.ts';
import { type Layout, layOut } from './layout.ts';
import type { Moment } from './narration.ts';
import { Pointer } from './pointer.ts';
import { isSameBoard, type Node, type Tree } from './tree.ts';

const SIZE = 1000;
const MAX_TICKS = 11;
const MAX_WIDE_TICKS = 6;
const FATES = ['left', 'cut', 'expanded', 'frontier'] as const;
const KINDS = [
  'edges',
  'branches',
  'unmet',
  'retreat',
  ...FATES,
  'trail',
  'goal',
  'goal-centre',
  'current',
] as const;

export class Diagram {
  readonly #paths = Object.fromEntries(KINDS.map((kind) => [kind, svg('path', { class: kind })]));
  readonly #boards = html('div', { class: 'nodes' });
  readonly #axis = html('div', { class: 'axis' });
  readonly #plot = html(
    'div',
    { class: 'plot', 'aria-hidden': 'true' },
    svg(
      'svg',
      { viewBox: `0 0 ${SIZE} ${SIZE}`, preserveAspectRatio: 'none' },
      ...Object.values(this.#paths),
    ),
    this.#boards,
    this.#axis,
  );
  readonly node = html('div', { part: 'diagram', role: 'application', tabindex: 0 }, this.#plot);
  readonly #pointer: Pointer;
  #layout: Layout | null = null;

  constructor(
    announce: (message: string) => void,
    resized: () => void,
    private readonly say: Say,
  ) {
    this.#pointer = new Pointer(this.node, this.#plot, announce, say);
    // A frame later, since drawing again within the observer is reported as an error.
    if (typeof ResizeObserver !== 'undefined')
      new ResizeObserver(() => requestAnimationFrame(resized)).observe(this.#plot);
  }

  #at(node: Node): string {
    const { x = 0, y = 0 } = this.#layout?.places.get(node) ?? {};
    return `${(x * SIZE).toFixed(1)} ${(y * SIZE).toFixed(1)}`;
  }

  #drawDots(kind: (typeof KINDS)[number], nodes: Node[]): void {
    const drawn = this.#layout?.cell ? [] : nodes;
    this.#paths[kind].setAttribute('d', drawn.map((node) => `M${this.#at(node)}h.01`).join(''));
  }

  #drawLines(kind: (typeof KINDS)[number], lines: Node[][]): void {
    const parts = lines.map((line) =>
      line.map((node, index) => (index ? 'L' : 'M') + this.#at(node)),
    );
    this.#paths[kind].setAttribute('d', parts.flat().join(''));
  }

  #drawGround({ columns, places, cell }: Layout, graph: Tree['graph']): void {
    const every = Math.ceil(columns.length / (columns.length > 100 ? MAX_WIDE_TICKS : MAX_TICKS));
    const ticks = columns.filter(([{ depth }]) => depth % every === 0);
    this.#axis.replaceChildren(
      ...ticks.map(([node]) => {
        const tick = html('span', {}, this.say('number', { count: node.depth }));
        setVariables(tick, { ...places.get(node) });
        return tick;
      }),
    );
    const dot = clamp(
      260 / Math.max(columns.length, ...columns.map(({ length }) => length)),
      2.5,
      7,
    );
    const [across, down] = cell ?? [0, 0];
    setVariables(this.#plot, { dot: `${dot}px`, across, down });
    this.#drawLines('edges', graph?.edges ?? []);
    this.#drawDots('unmet', graph?.nodes ?? []);
  }

  #drawBoards({ places, cell }: Layout, { scene: { fates, trail } }: Moment, goals: Node[]): void {
    this.#boards.replaceChildren(
      ...(cell ? [...fates] : []).map(([node, fate]) => {
        const marks = [fate, node === trail[0] && 'current', goals.includes(node) && 'goal'];
        const box = html(
          'div',
          { class: marks.filter(Boolean).join(' ') },
          miniBoard(this.say, node.board),
        );
        setVariables(box, { ...places.get(node), cols: node.board[0].length });
        return box;
      }),
    );
  }

  /** Returns the graph, if that is what it drew. */
  render(moment: Moment, goal: Board): Tree['graph'] {
    const { recorded, count, scene } = moment;
    const { tree } = recorded;
    const { fates, trail, retreat } = scene;
    const before = this.#layout;
    const layout = layOut(tree, count, [this.#plot.clientWidth, this.#plot.clientHeight], before);
    const graph = layout.cell ? null : tree.graph;
    this.#layout = layout;
    if (layout !== before) this.#drawGround(layout, graph);

    const met = [...fates.keys()];
    const ending = count === recorded.steps.length && recorded.ending;
    const held = met.filter((node) => node.fromGoal || fates.get(node) === 'frontier');
    const isGoal = ({ board }: Node) => isSameBoard(board, goal);
    const goals = ending === 'found' ? [trail[0]] : (graph?.nodes ?? held).filter(isGoal);
    for (const fate of FATES)
      this.#drawDots(
        fate,
        met.filter((node) => fates.get(node) === fate),
      );
    this.#drawDots('goal', goals);
    this.#drawDots('goal-centre', goals);
    this.#drawDots('current', trail.slice(0, 1));
    this.#drawLines(
      'branches',
      met.flatMap((node) => (node.parent ? [[node.parent, node]] : [])),
    );
    this.#drawLines('trail', ending === 'exhausted' ? [] : [trail]);
    this.#drawLines('retreat', [retreat]);
    this.#drawBoards(layout, moment, goals);
    this.node.classList.toggle('found', ending === 'found');
    this.#pointer.follow(layout, new Set([...met, ...(graph?.nodes ?? [])]));
    return graph;
  }
}
