// A picture with four corners to drag, and the grid that they make.
import { ARROWS, html, svg } from '../../../shared/dom.ts';
import type { Photo } from '../messages.ts';
import type { Shape } from '../read/grid.ts';
import { upTo, within } from '../read/numbers.ts';
import { type Corners, distance, isConvex, type Point, projection } from '../read/pixels.ts';
import type { Marked } from '../read/read.ts';

const NAMES = ['Top left', 'Top right', 'Bottom right', 'Bottom left'];

export class CornerPicker {
  readonly #image = html('img', { alt: '', draggable: 'false' });
  readonly #shade = svg('path');
  readonly #lines = svg('path');
  readonly #drawing = svg('svg', { 'aria-hidden': 'true' }, this.#shade, this.#lines);
  readonly #closeUp = html('img', { alt: '' });
  readonly #loupe = html('div', { class: 'shot-loupe', hidden: '' }, this.#closeUp);
  readonly #handles = NAMES.map((name) =>
    html('button', { type: 'button', class: 'shot-corner', 'aria-label': `${name} corner` }),
  );
  readonly node = html(
    'div',
    { class: 'shot-photo' },
    this.#image,
    this.#drawing,
    ...this.#handles,
    this.#loupe,
  );
  #marked!: Marked<Photo>;
  #shape!: Shape;

  /** `moved` hears of a drag once it has ended. */
  constructor(moved: (corners: Corners) => void) {
    for (const [corner, handle] of this.#handles.entries()) {
      handle.onpointerdown = (down) => {
        const { corners, picture } = this.#marked;
        const scale = picture.width / this.node.clientWidth;
        handle.setPointerCapture(down.pointerId);
        handle.onpointermove = ({ clientX, clientY }) => {
          const [x, y] = corners[corner];
          this.#move(corner, [
            x + (clientX - down.clientX) * scale,
            y + (clientY - down.clientY) * scale,
          ]);
        };
        handle.onlostpointercapture = () => {
          handle.onpointermove = null;
          this.#loupe.hidden = true;
          if (this.#marked.corners !== corners) moved(this.#marked.corners);
        };
      };
      handle.onkeydown = (event) => {
        const arrow = ARROWS[event.key];
        if (!arrow) return;
        event.preventDefault();
        const { corners, picture } = this.#marked;
        const step = Math.max(picture.width, picture.height) / (event.shiftKey ? 40 : 400);
        const [x, y] = corners[corner];
        this.#move(corner, [x + arrow[1] * step, y + arrow[0] * step]);
        moved(this.#marked.corners);
      };
      handle.onblur = () => {
        this.#loupe.hidden = true;
      };
    }
  }

  #move(corner: number, [x, y]: Point): void {
    const { picture } = this.#marked;
    const point: Point = [within(x, picture.width), within(y, picture.height)];
    const corners = this.#marked.corners.with(corner, point);
    const isApart = corners.every((other) => other === point || distance(other, point) >= 12);
    if (!isApart || !isConvex(corners)) return;
    this.show({ picture, corners }, this.#shape);
    // A finger hides the very place that it aims at.
    const [across, down] = [point[0] / picture.width, point[1] / picture.height];
    this.#loupe.hidden = false;
    this.#loupe.style.cssText = `left: ${across * 100}%; top: ${down * 100}%; --x: ${across < 0.5 ? 1 : -1}; --y: ${down < 0.25 ? 1 : -1}`;
    this.#closeUp.style.cssText = `width: ${this.node.clientWidth * 3}px; translate: ${-across * 100}% ${-down * 100}%`;
  }

  show(marked: Marked<Photo>, shape: Shape): void {
    const { address, width, height } = marked.picture;
    if (marked.picture !== this.#marked?.picture) this.#image.src = this.#closeUp.src = address;
    [this.#marked, this.#shape] = [marked, shape];
    this.node.style.setProperty('--shape', `${width / height}`);
    this.#drawing.setAttribute('viewBox', `0 0 ${width} ${height}`);
    this.#shade.setAttribute('d', `M0 0H${width}V${height}H0Z M${marked.corners.join(' ')}Z`);
    const project = projection(marked.corners);
    const shares = (cells: number) => upTo(cells + 1).map((line) => line / cells);
    const lines = [
      ...shares(shape.cols).map((share) => `M${project(share, 0)} ${project(share, 1)}`),
      ...shares(shape.rows).map((share) => `M${project(0, share)} ${project(1, share)}`),
    ];
    this.#lines.setAttribute('d', lines.join(''));
    for (const [corner, [x, y]] of marked.corners.entries())
      this.#handles[corner].style.cssText =
        `left: ${(x / width) * 100}%; top: ${(y / height) * 100}%`;
  }
}
