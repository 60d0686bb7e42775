// Draws the search as it spreads. All the dots or lines of one kind are a single path.
import type { Expansion } from '../../api/index.ts';
import {
  ARROWS,
  hasModifier,
  html,
  setAttributes,
  setVariables,
  svg,
  takeKey,
} from '../shared/dom.ts';
import { miniBoard } from '../shared/mini-board.ts';
import { type Say, sayBoard } from '../shared/strings.ts';
import { clamp } from '../shared/values.ts';
import type { Layout, Node } from './layout.ts';

const SIZE = 1000;
const REACH_PIXELS = 24;
const KINDS = [
  'edges',
  'branches',
  'unmet',
  'expanded',
  'frontier',
  'trail',
  'goal',
  'goal-centre',
  'current',
  'pointed',
] as const;

const at = ({ x, y }: Node) => `${(x * SIZE).toFixed(1)} ${(y * SIZE).toFixed(1)}`;
const dots = (nodes: Iterable<Node>) => Array.from(nodes, (node) => `M${at(node)}h.01`).join('');
const lines = (pairs: [Node, Node][]) =>
  pairs.map(([from, to]) => `M${at(from)}L${at(to)}`).join('');

export class Diagram {
  readonly #paths = Object.fromEntries(KINDS.map((kind) => [kind, svg('path', { class: kind })]));
  readonly #drawing = svg(
    'svg',
    { viewBox: `0 0 ${SIZE} ${SIZE}`, preserveAspectRatio: 'none', 'aria-hidden': 'true' },
    ...Object.values(this.#paths),
  );
  readonly #tip = html('div', { class: 'tip', hidden: '' });
  readonly #axis = html('div', { class: 'axis', 'aria-hidden': 'true' });
  readonly node = html(
    'div',
    { part: 'diagram', role: 'application', tabindex: 0 },
    this.#drawing,
    this.#axis,
    this.#tip,
  );
  #layout: Layout | null = null;
  #shown = new Set<Node>();
  #goal: Node[] = [];
  #pointed: Node | null = null;

  constructor(
    private readonly announce: (message: string) => void,
    private readonly say: Say,
  ) {
    this.node.onpointermove = this.node.onpointerdown = (event) =>
      this.#point(this.#nearest(event));
    this.node.onpointerleave = ({ pointerType }) => pointerType === 'touch' || this.#point(null);
    this.node.onblur = () => this.#point(null);
    this.node.onkeydown = (event) => this.#key(event);
  }

  #draw(kind: (typeof KINDS)[number], path: string): void {
    this.#paths[kind].setAttribute('d', path);
  }

  #setLayout(layout: Layout | null, goal: string): void {
    this.#layout = layout;
    this.#point(null);
    for (const kind of KINDS) this.#draw(kind, '');
    const layers = layout?.layers ?? [];
    const every = Math.ceil(layers.length / 11);
    this.#axis.replaceChildren(
      ...layers
        .filter((_, depth) => depth % every === 0)
        .map(([{ depth, x }]) => {
          const tick = html('span', {}, `${depth}`);
          setVariables(tick, { x });
          return tick;
        }),
    );
    setVariables(this.node, {
      dot: `${clamp(260 / Math.max(...layers.map(({ length }) => length)), 2.5, 7)}px`,
    });
    const nodes = layers.flat();
    this.#goal = nodes.filter(({ board }) => `${board}` === goal);
    if (!layout?.whole) return;
    this.#draw('edges', lines(layout.edges));
    this.#draw('unmet', dots(nodes));
    this.#shown = new Set(nodes);
  }

  /** Shows the first `count` expansions. `goal` is that board as text. */
  render(
    layout: Layout | null,
    steps: Expansion[],
    count: number,
    goal: string,
    label: string,
  ): void {
    if (layout !== this.#layout) this.#setLayout(layout, goal);
    setAttributes(this.node, { 'aria-label': `${label} ${this.say('diagramKeys')}` });
    if (!layout) return;
    const { touched, layers } = layout;
    const last = steps[count - 1];
    const expanded = new Set<Node>();
    const found = new Set(layers[0]);
    const branches: [Node, Node][] = [];
    // IDA* remembers nothing of its earlier rounds.
    for (
      let index = steps.findIndex(({ bound }) => bound === last?.bound);
      last && index < count;
      index++
    ) {
      const [node, ...beside] = touched[index];
      expanded.add(node);
      for (const other of beside) {
        if (!found.has(other)) branches.push([node, other]);
        found.add(other);
      }
    }
    const trail: [Node, Node][] = [];
    for (let step = last; step && step.parent !== null; step = steps[step.parent]) {
      trail.push([touched[step.parent][0], touched[step.id][0]]);
    }
    if (!layout.whole) this.#shown = found;
    const goalDot = dots(this.#goal.filter((node) => this.#shown.has(node)));
    this.#draw('goal', goalDot);
    this.#draw('goal-centre', goalDot);
    this.#draw('branches', lines(branches));
    this.#draw('expanded', dots(expanded));
    this.#draw('frontier', dots([...found].filter((node) => !expanded.has(node))));
    const isExhausted = last?.frontier === 0 && last.bound === null && !last.isGoal;
    this.#draw('trail', isExhausted ? '' : lines(trail));
    this.#draw('current', last ? dots([touched[last.id][0]]) : '');
    this.node.classList.toggle('found', !!last?.isGoal);
  }

  #nearest({ clientX, clientY }: PointerEvent): Node | null {
    const { left, top, width, height } = this.#drawing.getBoundingClientRect();
    let nearest: Node | null = null;
    let least = REACH_PIXELS;
    for (const node of this.#shown) {
      const distance = Math.hypot(left + node.x * width - clientX, top + node.y * height - clientY);
      if (distance < least) [nearest, least] = [node, distance];
    }
    return nearest;
  }

  #point(node: Node | null): void {
    if (node === this.#pointed) return;
    this.#pointed = node;
    this.#tip.hidden = !node;
    this.#draw('pointed', dots(node ? [node] : []));
    if (!node) return;
    this.#tip.replaceChildren(
      miniBoard(this.say, node.board),
      this.say('node', { depth: node.depth }),
    );
    setVariables(this.#tip, { x: node.x, y: node.y, flipped: node.x > 0.5 ? 1 : 0 });
  }

  #key(event: KeyboardEvent): void {
    const [down, right] = ARROWS[event.key] ?? [];
    if (down === undefined || !this.#layout || hasModifier(event)) return;
    takeKey(event);
    const from = this.#pointed;
    const layer = (this.#layout.layers[from ? from.depth + (right ?? 0) : 0] ?? []).filter((node) =>
      this.#shown.has(node),
    );
    const away = (node: Node) => Math.abs(node.y - (from?.y ?? 0));
    const node =
      from && down ? layer[layer.indexOf(from) + down] : layer.sort((a, b) => away(a) - away(b))[0];
    if (!node) return;
    this.#point(node);
    this.announce(`${this.say('node', { depth: node.depth })}. ${sayBoard(this.say, node.board)}`);
  }
}
