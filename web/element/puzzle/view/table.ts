// The board, with its marks and the words that say how to use it.
import type { LabelList } from '../../../api/text/labels.ts';
import { button, html, setAttributes, setText, setVariables } from '../../shared/dom.ts';
import { optionsOf } from '../../shared/rules.ts';
import type { Shell } from '../../shared/shell.ts';
import { sayBoard, sayTile } from '../../shared/strings.ts';
import { type Place, same } from '../../shared/values.ts';
import type { Act } from '../model/actions.ts';
import { isStaged } from '../model/by-hand.ts';
import { hintedMove } from '../model/hints.ts';
import {
  boardUse,
  entryOnShow,
  isAnswerHidden,
  isBare,
  isFinished,
  type Loaded,
  shownOf,
} from '../model/model.ts';
import { placeOfCell } from '../model/places.ts';
import { marksOf, sayAdvice, stageOnShow } from './aims.ts';
import { BoardView, type Marks } from './board-view.ts';
import { Gestures } from './gestures.ts';

const GLIDE_MS = 180;

export class Table {
  readonly #view = new BoardView();
  readonly board = this.#view.node;
  readonly node: HTMLElement;
  readonly #gestures: Gestures;
  readonly #help = html('span', { class: 'help', id: 'help' });
  /** How to edit, for a mouse and for a finger. */
  readonly #editHelp = [
    html('span', { class: 'help mouse' }),
    html('span', { class: 'help finger' }),
  ];
  readonly #keys = html('span', { id: 'keys' });
  readonly #undo: HTMLElement;
  readonly #edit: HTMLElement;
  readonly #foot = html('p', { class: 'note foot' });
  #drawBoard = () => {};
  #labels: LabelList;
  #editing = false;

  constructor(
    private readonly shell: Shell,
    act: Act,
  ) {
    this.#gestures = new Gestures(this.#view, act, (spoken) => {
      this.#drawBoard();
      if (spoken) this.#speak(spoken);
    });
    this.#undo = button('undoSwap', () => act('undo'));
    this.#edit = button('edit', () => act('edit', !this.#editing));
    const words = html('span', {}, this.#help, ' ', ...this.#editHelp, this.#keys);
    this.#foot.append(words, this.#undo, this.#edit);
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
    const next =
      (use === 'follow' || use === 'replay') && playing === 'no' ? moves[step] : undefined;
    const due = next ?? hintedMove(model);
    const marked = due ? [due.tile] : pointedOut;
    const entry = entryOnShow(model);
    const stage = stageOnShow(model);
    const aim = stage && marksOf(model, ...stage);
    const gestures = this.#gestures;
    const { labels } = state.puzzle;
    this.#labels = labels;
    gestures.pushes = !!state.puzzle.metric;
    gestures.next = next?.tile;
    gestures.follow(position, use);
    this.#drawBoard = () => {
      const marks: Marks = entry
        ? { cursor: placeOfCell(entry.cell, position[0].length), digits: entry.digits }
        : { cursor: gestures.cursor, held: gestures.held, marked, aim };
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
      'aria-label': sayBoard(say, position, labels, optionsOf(state.puzzle).alike),
      'aria-describedby': use === 'slide' || use === 'replay' ? 'help' : 'keys',
    });
    this.#renderFoot(model, numbered, !!next);
  }

  #helpFor(model: Loaded, numbered: boolean, hasNext: boolean): string {
    const { say } = this.shell;
    const { labels, metric } = model.state.puzzle;
    const use = boardUse(model);
    if (model.hint?.move === null) return say('working');
    if (model.hint || (stageOnShow(model) && !model.swapped))
      return sayAdvice(say, model, numbered);
    if (use === 'none') return '';
    if (model.swapped) {
      const [a, b] = model.swapped.map((tile) => sayTile(say, tile, labels));
      return say(numbered ? 'swapped' : 'swappedTwo', { a, b });
    }
    if (use === 'slide' && isFinished(model)) return '';
    if (use === 'slide' && model.settings.notation === 'blank-directions')
      return say(metric ? 'blankPushHelp' : 'blankPlayHelp');
    if (use === 'slide') return say(metric ? 'pushHelp' : 'playHelp');
    if (use === 'enter' || use === 'arrange')
      return say(use === 'enter' ? 'tapInHelp' : 'editHelp');
    // Without numbers, the list of moves does not say which tile starts.
    const isFirst = !numbered && !shownOf(model).step;
    return hasNext ? `${isFirst ? say('firstMarked') : ''} ${say('followHelp')}`.trim() : '';
  }

  #renderFoot(model: Loaded, numbered: boolean, hasNext: boolean): void {
    const { say } = this.shell;
    const { swapped, editing, playing, settings } = model;
    const use = boardUse(model);
    const swaps = use === 'follow' || use === 'arrange';
    const isPlaying = playing !== 'no' && !isAnswerHidden(model);
    const isTelling = !!(model.hint || stageOnShow(model));
    const hasStages = isStaged(shownOf(model).solution);
    const isAtRest =
      use === 'follow' && !isTelling && !swapped && !isPlaying && !shownOf(model).total;
    this.#editing = editing;
    setText(this.#help, this.#helpFor(model, numbered, hasNext));
    setText(this.#editHelp[0], isAtRest && (numbered || !hasNext) ? say('arrangeHelp') : '');
    setText(this.#editHelp[1], isAtRest && !hasNext ? say('holdHelp') : '');
    setText(this.#keys, swaps ? say('arrangeKeys') : use === 'enter' ? say('tapInKeys') : '');
    setText(this.#undo, say('undo'));
    setText(this.#edit, say(editing ? 'doneEditing' : 'edit'));
    this.#edit.classList.toggle('primary', editing);
    this.#edit.hidden = !swaps || isBare(model);
    this.#undo.hidden = !swapped;
    this.#foot.classList.toggle('for-aims', hasStages || (use === 'slide' && !!model.state.method));
    this.#foot.classList.toggle('told', isTelling);
    this.#foot.classList.toggle('swapped', !!swapped);
    const isWanted = hasStages || (use !== 'none' && (!isBare(model) || !!swapped));
    this.#foot.hidden = !isWanted || settings.controls === 'board';
  }
}
