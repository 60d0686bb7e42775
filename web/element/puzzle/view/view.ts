// Puts the parts together, and shows those that the mode and the board call for.
import { html, setAttributes, setText, setVariables } from '../../shared/dom.ts';
import { miniBoard } from '../../shared/mini-board.ts';
import { cellsOf } from '../../shared/settings.ts';
import { type Say, sayBoard, sayMove } from '../../shared/strings.ts';
import { Transport, type TransportActions } from '../../shared/transport.ts';
import type { Controls, Mode } from '../../types.ts';
import type { Game } from '../model/game.ts';
import { BoardView } from './board-view.ts';
import { Gestures, type GestureTarget } from './gestures.ts';
import { Mend, type MendActions } from './mend.ts';
import { MoveList } from './move-list.ts';
import { Picture } from './picture.ts';
import { Status, type StatusAction } from './status.ts';
import { TapIn } from './tap-in.ts';
import { type Tool, Toolbar, type ToolStates } from './toolbar.ts';

const LEGIBLE_CELLS = 36;

export interface Actions extends TransportActions, GestureTarget, MendActions {
  act(action: StatusAction | Tool): void;
  typed(text: string): void;
  tapped(board?: number[][]): void;
  pictureSettled(): void;
}

export interface Scene {
  game: Game | null;
  mode: Mode;
  controls: Controls;
  speed: number;
  numbers: boolean;
  playing: boolean;
  hinting: boolean;
  canUndo: boolean;
  badText: boolean;
}

export class View {
  readonly board = new BoardView();
  readonly input = html('textarea', {
    part: 'input',
    id: 'input',
    rows: 1,
    spellcheck: 'false',
    autocapitalize: 'off',
    'aria-describedby': 'error',
  });
  readonly gestures: Gestures;
  readonly picture: Picture;
  readonly tapIn: TapIn;
  readonly toolbar: Toolbar;
  readonly mend: Mend;
  readonly #status: Status;
  readonly #transport: Transport;
  readonly #moves: MoveList;
  readonly #help = html('p', { class: 'note help' });
  readonly #keys = html('span', { id: 'keys', hidden: '' });
  readonly #label = html('label', { for: 'input', class: 'note' });
  readonly #editor = html('div', { class: 'editor' }, this.#label, this.input);
  readonly #goal = html('figure', { class: 'goal' });
  readonly #stage = html('div', { class: 'stage' });
  readonly #body = html('div', { class: 'body' });

  constructor(
    private readonly frame: HTMLElement,
    error: HTMLElement,
    actions: Actions,
    private readonly say: Say,
  ) {
    this.gestures = new Gestures(this.board, actions);
    this.picture = new Picture(this.board.node, actions.pictureSettled);
    this.tapIn = new TapIn(actions.tapped, say);
    this.toolbar = new Toolbar(actions.act, say);
    this.mend = new Mend(actions, say);
    this.#status = new Status(actions.act, say);
    this.#transport = new Transport(actions, say);
    this.#moves = new MoveList(actions.seek, say);
    this.input.oninput = () => actions.typed(this.input.value);
    this.#stage.append(this.#transport.node, this.#moves.node, this.mend.node, this.tapIn.node);
    this.#body.append(
      html('div', { class: 'table' }, this.board.node, this.#help, this.#keys),
      html('div', { class: 'side' }, this.#status.node, this.#stage, this.toolbar.node, this.#goal),
    );
    frame.append(this.#body, this.#editor, error);
  }

  render(scene: Scene): void {
    const { game, mode, controls } = scene;
    const root = this.frame.getRootNode() as ShadowRoot;
    const focused = root.activeElement;
    Object.assign(this.frame.dataset, { mode, controls });
    this.#editor.hidden = mode !== 'solve' || controls !== 'full';
    setText(this.#label, this.say('input'));
    this.input.setAttribute('aria-invalid', String(scene.badText));
    this.input.rows = Math.min(5, this.input.value.split('\n', 5).length);
    this.#body.hidden = !game;
    if (!game) return;
    this.#renderBoard(scene, game);
    this.#status.render(game);
    this.#renderStage(scene, game);
    this.#renderGoal(scene, game);
    this.toolbar.render(this.#tools(scene, game));
    // A button that has done its work and gone hands the focus to the board.
    if (focused?.closest('[hidden]')) this.board.node.focus({ preventScroll: true });
  }

  #renderBoard({ mode, controls, speed, numbers, playing, hinting }: Scene, game: Game): void {
    const { say, tapIn } = this;
    const { node } = this.board;
    const cols = game.position[0].length;
    const hint = hinting ? game.onward.best?.moves[0] : undefined;
    const next = tapIn.tiles && {
      row: Math.floor(tapIn.tiles.length / cols),
      col: tapIn.tiles.length % cols,
    };
    const marks = {
      cursor: next ?? this.gestures.cursor,
      held: this.gestures.held,
      hint: hint?.tile,
    };
    this.board.render(tapIn.tiles ?? game.position.flat(), game.goalRows, marks);
    setVariables(node, { glide: `${Math.min(180, playing ? 800 / speed : 180)}ms` });
    node.classList.toggle('picture', this.picture.state === 'shown');
    node.classList.toggle('numbers', numbers);
    setAttributes(node, {
      role: mode === 'view' ? 'img' : 'application',
      tabindex: mode === 'view' ? -1 : 0,
      'aria-label': sayBoard(say, game.position),
      'aria-describedby': 'keys',
    });
    const help = say(mode === 'play' ? 'playHelp' : next ? 'tapInHelp' : 'arrangeHelp');
    this.#help.hidden = mode === 'view' || controls === 'none';
    setText(this.#help, hint ? say('hintText', { move: sayMove(say, hint) }) : help);
    setText(this.#keys, { solve: say('arrangeKeys'), play: help, view: '' }[mode]);
  }

  #renderStage({ mode, controls, speed, playing }: Scene, game: Game): void {
    const tapping = this.tapIn.tiles !== null;
    const stuck = !tapping && game.solution?.solvable === false;
    const watching = !tapping && !stuck && mode !== 'play';
    this.#stage.hidden = controls === 'none' || (mode === 'play' && !stuck);
    this.#status.node.hidden = tapping;
    this.tapIn.node.hidden = !tapping;
    this.mend.node.hidden = !stuck;
    this.#transport.node.hidden = !watching;
    this.#moves.node.hidden = !watching || controls !== 'full' || game.moves.length === 0;
    if (tapping) this.tapIn.render();
    if (stuck) this.mend.render(game.puzzle, mode !== 'view');
    if (!watching) return;
    this.#transport.render({ step: game.step, total: game.moves.length, playing, speed });
    if (!this.#moves.node.hidden) this.#moves.render(game.moves, game.step);
  }

  // A player has to know what to aim for.
  #renderGoal({ mode, controls }: Scene, { goalRows }: Game): void {
    this.#goal.hidden = mode !== 'play' || controls === 'none' || cellsOf(goalRows) > LEGIBLE_CELLS;
    if (this.#goal.hidden) return;
    const caption = html('figcaption', { class: 'note' }, this.say('goal'));
    this.#goal.replaceChildren(miniBoard(this.say, goalRows), caption);
  }

  #tools({ mode, controls, numbers, canUndo }: Scene, game: Game): ToolStates {
    if (controls === 'none') return {};
    const tools: ToolStates =
      this.picture.state === 'shown' ? { numbers: { pressed: numbers } } : {};
    if (mode === 'play') {
      tools.hint = { enabled: !!game.onward.best?.moves.length };
      tools.undo = tools.restart = { enabled: game.step > 0 };
    }
    if (controls !== 'full') return tools;
    if (mode !== 'view') tools.shuffle = {};
    if (mode !== 'play') tools.copyMoves = { enabled: game.moves.length > 0 };
    if (mode !== 'solve') return tools;
    const { tiles } = this.tapIn;
    return {
      ...tools,
      undo: { enabled: tiles ? tiles.length > 0 : canUndo },
      tapIn: { pressed: !!tiles },
    };
  }
}
