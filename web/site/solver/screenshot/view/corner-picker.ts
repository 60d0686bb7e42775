// A picture with four corners to drag, and the grid that they make.
import { ARROWS, html, svg } from '../../../shared/dom.ts';
import type { Photo } from '../../picture-file.ts';
import type { Shape } from '../read/grid.ts';
import { upTo, within } from '../read/numbers.ts';
import {
  type Box,
  type Corners,
  distance,
  isConvex,
  type Point,
  projection,
  WHOLE,
} from '../read/pixels.ts';
import type { Marked } from '../read/read.ts';

const NAMES = ['Top left', 'Top right', 'Bottom right', 'Bottom left'];

/** A board that spans less of its picture than this is shown close up at first. */
const smallBoard = () =>
  matchMedia('(max-width: 720px), (max-height: 560px)').matches ? 0.8 : 0.35;

/** The board with a margin, in shares of the picture's sides. */
function boxAround({ picture, corners }: Marked<Photo>, margin: number): Box {
  const [[left, right], [top, bottom]] = [picture.width, picture.height].map((side, axis) => {
    const shares = corners.map((corner) => corner[axis] / side);
    const [least, most] = [Math.min(...shares), Math.max(...shares)];
    const room = margin * (most - least);
    return [within(least - room, 1), within(most + room, 1)];
  });
  return { left, top, right, bottom };
}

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
  /** The whole picture, of which `node` shows a part. */
  readonly #sheet = html('div', { class: 'shot-sheet' }, this.#image, this.#drawing);
  readonly #marks = html('div', { class: 'shot-sheet' }, ...this.#handles, this.#loupe);
  readonly node = html(
    'div',
    { class: 'shot-photo' },
    html('div', { class: 'shot-window' }, this.#sheet),
    this.#marks,
  );
  readonly zoomButton = html('button', { type: 'button', 'data-action': 'zoom' });
  #view = WHOLE;
  #marked!: Marked<Photo>;
  #shape!: Shape;

  /** `moved` hears of a drag once it has ended. */
  constructor(moved: (corners: Corners) => void) {
    this.zoomButton.onclick = () => this.#zoom(this.#view === WHOLE);
    for (const [corner, handle] of this.#handles.entries()) {
      handle.onpointerdown = (down) => {
        const { corners, picture } = this.#marked;
        const scale = picture.width / this.#sheet.clientWidth;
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
    const { left, top, right, bottom } = this.#view;
    const point: Point = [
      Math.max(left * picture.width, Math.min(x, right * picture.width)),
      Math.max(top * picture.height, Math.min(y, bottom * picture.height)),
    ];
    const corners = this.#marked.corners.with(corner, point);
    const isApart = corners.every((other) => other === point || distance(other, point) >= 12);
    if (!isApart || !isConvex(corners)) return;
    this.#draw({ picture, corners });
    // A finger hides the very place that it aims at.
    const [across, down] = [point[0] / picture.width, point[1] / picture.height];
    this.#loupe.hidden = false;
    this.#loupe.style.cssText = `left: ${across * 100}%; top: ${down * 100}%; --x: ${across < (left + right) / 2 ? 1 : -1}; --y: ${down < 0.75 * top + 0.25 * bottom ? 1 : -1}`;
    this.#closeUp.style.cssText = `width: ${this.#sheet.clientWidth * 3}px; translate: ${-across * 100}% ${-down * 100}%`;
  }

  #zoom(isClose: boolean): void {
    this.#view = isClose ? boxAround(this.#marked, 0.25) : WHOLE;
    const { left, top, right, bottom } = this.#view;
    const { width, height } = this.#marked.picture;
    const [wide, high] = [right - left, bottom - top];
    this.node.style.cssText = `--shape: ${(wide * width) / (high * height)}; --left: ${left}; --top: ${top}; --wide: ${wide}; --high: ${high}`;
    this.zoomButton.textContent = isClose ? 'Zoom out' : 'Zoom in';
  }

  show(marked: Marked<Photo>, shape: Shape, staysWhole: boolean): void {
    const isNew = marked.picture !== this.#marked?.picture;
    if (isNew) this.#image.src = this.#closeUp.src = marked.picture.address;
    this.#shape = shape;
    this.#draw(marked);
    const { left, top, right, bottom } = boxAround(marked, 0.02);
    const view = this.#view;
    if (isNew) this.#zoom(!staysWhole && Math.min(right - left, bottom - top) < smallBoard());
    // A corner at the edge of the view could be dragged no further.
    else if (left < view.left || top < view.top || right > view.right || bottom > view.bottom)
      this.#zoom(true);
  }

  #draw(marked: Marked<Photo>): void {
    const { width, height } = marked.picture;
    const shape = this.#shape;
    this.#marked = marked;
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
