// The board, with its marks and the words that say how to use it.
import type { LabelList } from '../../../svg/labels.ts';
import { button, html, setAttributes, setText, setVariables } from '../../shared/dom.ts';
import type { Shell } from '../../shared/shell.ts';
import { type Strings, sayBoard, sayMove, sayTile } from '../../shared/strings.ts';
import { same } from '../../shared/values.ts';
import type { Act } from '../model/actions.ts';
import {
  type BoardUse,
  boardUse,
  entryOnShow,
  hintOf,
  type Loaded,
  shownOf,
} from '../model/model.ts';
import { type Place, placeOfCell } from '../model/places.ts';
import { BoardView, type Marks } from './board-view.ts';
import { Gestures } from './gestures.ts';

const GLIDE_MS = 180;

const HELP: Record<BoardUse, { pointer?: keyof Strings; keys?: keyof Strings }> = {
  none: {},
  slide: { pointer: 'playHelp' },
  enter: { pointer: 'tapInHelp', keys: 'tapInKeys' },
  follow: { pointer: 'followHelp', keys: 'arrangeKeys' },
  arrange: { pointer: 'arrangeHelp', keys: 'arrangeKeys' },
};

export class Table {
  readonly #view = new BoardView();
  readonly board = this.#view.node;
  readonly node: HTMLElement;
  readonly #gestures: Gestures;
  readonly #help = html('span', { class: 'help', id: 'help' });
  readonly #keys = html('span', { id: 'keys' });
  readonly #edit: HTMLElement;
  readonly #foot = html('p', { class: 'note foot' });
  #drawBoard = () => {};
  #labels: LabelList;

  constructor(
    private readonly shell: Shell,
    act: Act,
  ) {
    this.#gestures = new Gestures(this.#view, act, (spoken) => {
      this.#drawBoard();
      if (spoken) this.#speak(spoken);
    });
    this.#edit = button('edit', () => act('editFromHere'));
    this.#foot.append(html('span', {}, this.#help, ' ', this.#keys), this.#edit);
    this.node = html(
      'div',
      { class: 'table' },
      html('div', { class: 'tray' }, this.board),
      this.#foot,
    );
  }

  #speak({ row, col }: Place): void {
    const { shell } = this;
    const { board, held } = this.#gestures;
    const values = {
      tile: sayTile(shell.say, board[row][col], this.#labels),
      row: row + 1,
      col: col + 1,
    };
    shell.announce(shell.say(same(held, { row, col }) ? 'pickedUp' : 'cell', values));
  }

  /** `pointedOut` are tiles that some other part of the view speaks of. */
  render(model: Loaded, numbered: boolean, pointedOut: number[]): void {
    const { say } = this.shell;
    const { settings, state, playing } = model;
    const { position, moves, step } = shownOf(model);
    const use = boardUse(model);
    const hint = hintOf(model);
    const next = use === 'follow' && playing === 'no' ? moves[step] : hint;
    // Without numbers, the list of moves does not say which tile starts.
    const first = use === 'arrange' && !numbered ? moves[0] : undefined;
    const due = next ?? first;
    const marked = due ? [due.tile] : pointedOut;
    const entry = entryOnShow(model);
    const gestures = this.#gestures;
    const { labels } = state.puzzle;
    this.#labels = labels;
    gestures.pushes = settings.metric === 'multi-tile';
    gestures.follow(position, use);
    this.#drawBoard = () => {
      const marks: Marks = entry
        ? { cursor: placeOfCell(entry.cell, position[0].length), digits: entry.digits }
        : { cursor: gestures.cursor, held: gestures.held, marked };
      this.#view.render(entry?.tiles ?? position.flat(), state.puzzle, marks);
    };
    this.#drawBoard();
    setVariables(this.node, { tallness: position.length / position[0].length });
    setVariables(this.board, {
      glide: `${Math.min(GLIDE_MS, playing === 'no' ? GLIDE_MS : 800 / settings.speed)}ms`,
    });
    setAttributes(this.board, {
      role: use === 'none' ? 'img' : 'application',
      tabindex: use === 'none' ? -1 : 0,
      'aria-label': sayBoard(say, position, labels),
      'aria-describedby': use === 'slide' ? 'help' : 'keys',
    });

    const { pointer, keys } = HELP[use];
    let help =
      pointer && (use !== 'follow' || next)
        ? say(use === 'slide' && gestures.pushes ? 'pushHelp' : pointer)
        : '';
    if (first) help = `${say('firstMarked')} ${help}`;
    if (hint) {
      help = numbered
        ? say('hintText', { move: sayMove(say, hint, labels) })
        : say('hintMarked', { direction: say(hint.direction) });
    }
    setText(this.#help, help);
    setText(this.#keys, keys ? say(keys) : '');
    setText(this.#edit, say('edit'));
    this.#edit.hidden = use !== 'follow';
    this.#foot.hidden = use === 'none' || settings.controls === 'none';
  }
}
