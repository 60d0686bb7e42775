// The pop-up that shows the board of a node, under the mouse, a tap or the arrow keys.
import { ARROWS, hasModifier, html, rectOf, setVariables, takeKey } from '../shared/dom.ts';
import { type Say, sayBoard } from '../shared/strings.ts';
import type { Layout } from './layout.ts';
import { thumbnail } from './thumbnail.ts';
import type { Node } from './tree.ts';

const REACH_PIXELS = 24;

export class Pointer {
  readonly #tip = html('div', { class: 'tip', hidden: '' });
  readonly #ring = html('div', { class: 'ring', hidden: '' });
  #layout?: Layout;
  #shown = new Set<Node>();
  #pointed: Node | null = null;
  #closers?: AbortController;

  constructor(
    private readonly area: HTMLElement,
    private readonly plot: HTMLElement,
    private readonly announce: (message: string) => void,
    private readonly say: Say,
  ) {
    plot.append(this.#ring, this.#tip);
    // A finger that is still down may be scrolling.
    area.onpointermove = (event) =>
      event.pointerType === 'touch' || this.#point(this.#nearest(event));
    area.onpointerup = (event) => this.#point(this.#nearest(event));
    area.onpointerleave = ({ pointerType }) => pointerType === 'touch' || this.#point(null);
    area.onblur = () => this.#point(null);
    area.onkeydown = (event) => this.#key(event);
  }

  follow(layout: Layout, shown: Set<Node>): void {
    const stays = layout === this.#layout && this.#pointed && shown.has(this.#pointed);
    this.#layout = layout;
    this.#shown = shown;
    if (!stays) this.#point(null);
  }

  #placeOf(node: Node | null): { x: number; y: number } {
    return this.#layout?.places.get(node as Node) ?? { x: 0, y: 0 };
  }

  #nearest({ clientX, clientY }: PointerEvent): Node | null {
    const { left, top, width, height } = rectOf(this.plot);
    let nearest: Node | null = null;
    let least = REACH_PIXELS;
    for (const node of this.#shown) {
      const { x, y } = this.#placeOf(node);
      const distance = Math.hypot(left + x * width - clientX, top + y * height - clientY);
      if (distance < least) [nearest, least] = [node, distance];
    }
    return nearest;
  }

  #point(node: Node | null): void {
    if (node === this.#pointed) return;
    this.#pointed = node;
    this.#tip.hidden = !node;
    this.#ring.hidden = !node || !!this.#layout?.cell;
    this.#closers?.abort();
    if (!node) return;
    const { x, y } = this.#placeOf(node);
    this.#tip.replaceChildren(
      thumbnail(this.say, node.board),
      this.say('node', { depth: node.depth }),
    );
    for (const mark of [this.#tip, this.#ring])
      setVariables(mark, { x, y, flipped: x > 0.5 ? 1 : 0 });

    // Wherever the focus is, Escape closes it, and so does a touch that goes elsewhere or scrolls.
    this.#closers = new AbortController();
    const options = { signal: this.#closers.signal, capture: true };
    const { ownerDocument } = this.area;
    for (const type of ['pointerdown', 'pointercancel'])
      ownerDocument.addEventListener(type, () => this.#point(null), options);
    ownerDocument.addEventListener(
      'keydown',
      (event) => {
        if (event.key !== 'Escape') return;
        takeKey(event);
        this.#point(null);
      },
      options,
    );
  }

  #key(event: KeyboardEvent): void {
    const [down, right = 0] = ARROWS[event.key] ?? [];
    if (down === undefined || !this.#layout || hasModifier(event)) return;
    takeKey(event);
    const from = this.#pointed;
    const columns = this.#layout.columns
      .map((column) => column.filter((node) => this.#shown.has(node)))
      .filter(({ length }) => length);
    const column =
      columns[from ? columns.findIndex((nodes) => nodes.includes(from)) + right : 0] ?? [];
    const away = (node: Node) => Math.abs(this.#placeOf(node).y - this.#placeOf(from).y);
    const node =
      from && down
        ? column[column.indexOf(from) + down]
        : column.sort((a, b) => away(a) - away(b))[0];
    if (!node) return;
    this.#point(node);
    this.announce(`${this.say('node', { depth: node.depth })}. ${sayBoard(this.say, node.board)}`);
  }
}
