// One expansion up close: its board, its neighbours, and the counts.
import type { Board } from '../../api/index.ts';
import { html, setVariables } from '../shared/dom.ts';
import { cropped, miniBoard } from '../shared/mini-board.ts';
import { type Say, sayMove } from '../shared/strings.ts';
import { shapeOf } from '../shared/values.ts';
import type { Model } from './model.ts';
import { countsOf, type Moment } from './narration.ts';
import { captioned, isCropped, thumbnail } from './thumbnail.ts';

const MAX_SHOWN_SIDE = 10;
const MAX_SIDE_BESIDE_NEIGHBOURS = 3;

export class Inspector {
  readonly #boards = html('div', { class: 'boards', part: 'expansion' });
  readonly #counts = html('dl', { class: 'counts', part: 'counts' });
  readonly node = html('div', { class: 'inspector' }, this.#boards, this.#counts);

  constructor(private readonly say: Say) {}

  /** With `fit`, a large board gets no more room than a small one. */
  render(moment: Moment, start: Board, { fit, notation }: Model['settings']): void {
    const { say } = this;
    const {
      board = start,
      neighbours = [],
      isGoal,
    } = moment.recorded.steps[moment.count - 1] ?? {};
    const shown = cropped(board, MAX_SHOWN_SIDE);
    const side = Math.max(...shapeOf(shown));
    const main = captioned(
      '',
      fit ? thumbnail(say, board) : miniBoard(say, shown),
      say(isGoal ? 'goal' : moment.count ? 'expanding' : 'frontier'),
    );
    main.setAttribute('part', 'board');
    setVariables(this.#boards, { side });
    this.#boards.classList.toggle('large', !fit && side > MAX_SIDE_BESIDE_NEIGHBOURS);
    this.#boards.replaceChildren(
      main,
      html(
        'div',
        { class: 'neighbours', role: 'group', 'aria-label': say('neighbours') },
        ...neighbours.map(({ move, outcome, ...neighbour }) => {
          const kind = outcome === 'new' ? 'fresh' : outcome;
          const small = thumbnail(say, neighbour.board, board, move.tile);
          return captioned(kind, small, `${sayMove(say, move, { notation })}\n${say(kind)}`);
        }),
      ),
      isCropped(board) ? html('p', { class: 'note cropping' }, say('cropped')) : '',
    );
    this.#counts.replaceChildren(
      ...countsOf(moment).map(([key, value]) =>
        html(
          'div',
          {},
          html('dt', { class: 'note' }, say(key)),
          html('dd', { 'data-count': key }, say('number', { count: value })),
        ),
      ),
    );
  }
}
