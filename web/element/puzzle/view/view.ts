// Puts the parts together, and shows those that the mode and the board call for.
import { freeTilesOf } from '../../../svg/alike.ts';
import { html } from '../../shared/dom.ts';
import { GoalView } from '../../shared/goal-view.ts';
import type { Shell } from '../../shared/shell.ts';
import { Transport } from '../../shared/transport.ts';
import { cellsOf } from '../../shared/values.ts';
import { isStaged } from '../model/by-hand.ts';
import {
  boardUse,
  entryOnShow,
  INITIAL,
  isAnswerHidden,
  isBare,
  isFinished,
  isInGame,
  isLoaded,
  type Loaded,
  type Model,
  shownOf,
} from '../model/model.ts';
import { moveStyleOf } from './aims.ts';
import { Editor } from './editor.ts';
import type { Handlers } from './handlers.ts';
import { useKey } from './keys.ts';
import { Mend } from './mend.ts';
import { MethodSwitch, offersMethods } from './method-switch.ts';
import { MoveList } from './move-list.ts';
import { Picture } from './picture.ts';
import { printoutOf } from './printout.ts';
import { ReviewBar } from './review-bar.ts';
import { Speech } from './speech.ts';
import { StageList } from './stage-list.ts';
import { Status } from './status.ts';
import { Table } from './table.ts';
import { TapIn } from './tap-in.ts';
import { Toolbar } from './toolbar.ts';

// The largest goal that is shown unasked.
const GOAL_CELLS = 36;
const GOAL_ROWS = 6;

export class View {
  readonly #table: Table;
  readonly #status: Status;
  readonly #transport: Transport;
  readonly #moves: MoveList;
  readonly #switch: MethodSwitch;
  readonly #stages: StageList;
  readonly #mend: Mend;
  readonly #tapIn: TapIn;
  readonly #review: ReviewBar;
  readonly #toolbar: Toolbar;
  readonly #goal: GoalView;
  readonly #editor: Editor;
  readonly #picture: Picture;
  readonly #speech: Speech;
  readonly #stage = html('div', { class: 'stage' });
  readonly #side = html('div', { class: 'side' });
  readonly #body = html('div', { class: 'body', hidden: '' });
  #model = INITIAL;
  #printout?: HTMLElement;

  constructor(
    private readonly shell: Shell,
    handlers: Handlers,
  ) {
    const { frame, say } = shell;
    const { act } = handlers;
    this.#table = new Table(shell, act);
    this.#status = new Status(act, say);
    this.#transport = new Transport({ act, setSpeed: (speed) => handlers.set({ speed }) }, say);
    this.#moves = new MoveList(act, say);
    this.#switch = new MethodSwitch(handlers, say);
    this.#stages = new StageList(act, say);
    this.#mend = new Mend(act, say);
    this.#tapIn = new TapIn(act, say);
    this.#review = new ReviewBar(act, say);
    this.#toolbar = new Toolbar(shell, handlers);
    this.#goal = new GoalView(say);
    this.#editor = new Editor(shell, handlers);
    this.#speech = new Speech(shell);
    this.#picture = new Picture(frame, (isShown) =>
      isShown ? this.render(this.#model, this.#model) : act('imageFailed'),
    );
    this.#stage.append(
      this.#transport.node,
      this.#moves.node,
      this.#stages.node,
      this.#mend.node,
      this.#tapIn.node,
    );
    this.#side.append(
      this.#status.node,
      this.#switch.node,
      this.#stage,
      this.#review.node,
      this.#toolbar.node,
      this.#goal.node,
    );
    this.#body.append(this.#table.node, this.#side);
    frame.append(this.#body, this.#editor.node);
    this.#body.onkeydown = (event) => {
      const model = this.#model;
      // Else the space after a typed number would press the focused button.
      if (isLoaded(model) && useKey(event, model, act) && boardUse(model) === 'enter') this.focus();
    };
  }

  focus(options: FocusOptions = { preventScroll: true }): void {
    this.#table.board.focus(options);
  }

  /** Sets what a printer gets in place of the view. The screen never shows it. */
  print(model: Loaded | null): void {
    this.#printout?.remove();
    if (!model) return;
    this.#printout = printoutOf(model, this.shell.say);
    this.#body.before(this.#printout);
  }

  render(model: Model, before: Model): void {
    const { frame, root } = this.shell;
    const { mode, controls } = model.settings;
    const focused = root.activeElement;
    this.#model = model;
    this.#picture.show(model.state?.puzzle.image ?? null);
    Object.assign(frame.dataset, { mode, controls });
    this.#body.hidden = !model.state;
    if (isLoaded(model)) this.#renderBody(model);
    this.#editor.render(model, before);
    // A button that has done its work and gone hands the focus to its successor, or to the board.
    if (focused && (!focused.isConnected || focused.closest('[hidden]')))
      (this.#status.successorOf(focused) ?? this).focus({ preventScroll: true });
    const isTyping = this.#editor.node.contains(focused);
    if (focused && !isTyping && model.state?.entry && !before.state?.entry) {
      this.focus();
      this.#tapIn.node.scrollIntoView({ block: 'nearest' });
      this.#table.board.scrollIntoView({ block: 'nearest' });
    }
    // Last, since only an element that has the focus speaks.
    if (isLoaded(model)) this.#speech.render(model, before, this.#mend.reason);
  }

  #renderBody(model: Loaded): void {
    const { frame } = this.shell;
    const { state, settings } = model;
    const { isShown: hasPicture } = this.#picture;
    const numbered = !hasPicture || settings.numbers;
    frame.dataset.use = boardUse(model);
    frame.classList.toggle('picture', hasPicture);
    frame.classList.toggle('numbers', numbered);
    frame.classList.toggle('replaying', state.review === 'game');
    frame.classList.toggle('won', isFinished(model) && !freeTilesOf(state.puzzle.alike).length);
    this.#side.hidden = settings.controls === 'board';
    if (this.#side.hidden) {
      this.#table.render(model, numbered, []);
      return;
    }
    this.#status.render(model);
    this.#renderStage(model, numbered);
    const { node: mend, fix } = this.#mend;
    this.#table.render(model, numbered, mend.hidden || numbered ? [] : fix);
    this.#review.render(model);
    this.#review.node.hidden ||= isBare(model) || !!entryOnShow(model);
    this.#toolbar.render(model, hasPicture);
    this.#goal.node.hidden = isBare(model);
    // A player has to know what to aim for.
    const isSmall = cellsOf(state.position) <= GOAL_CELLS && state.position.length <= GOAL_ROWS;
    this.#goal.render(state.puzzle, settings.mode === 'play' && (hasPicture || isSmall));
  }

  #renderStage(model: Loaded, numbered: boolean): void {
    const { controls, speed } = model.settings;
    const { moves, step, solution } = shownOf(model);
    const entry = entryOnShow(model);
    const { labels } = model.state.puzzle;
    const isReplay = model.state.review === 'game';
    const stuck = !entry && !isReplay && solution?.solvable === false;
    const watching = !entry && !stuck && (isReplay || !(isInGame(model) || isAnswerHidden(model)));
    this.#stage.hidden = isBare(model) || !(entry || stuck || watching);
    this.#status.node.hidden = !!entry;
    this.#tapIn.node.hidden = !entry;
    this.#mend.node.hidden = !stuck;
    this.#transport.node.hidden = !watching;
    this.#moves.node.hidden =
      !watching || controls !== 'full' || moves.length === 0 || isStaged(solution);
    this.#stages.node.hidden = !watching || !isStaged(solution);
    this.#switch.node.hidden = !offersMethods(model);
    this.#switch.render(model);
    if (entry) this.#tapIn.render(entry, labels);
    if (stuck) this.#mend.render(model, numbered);
    if (!watching) return;
    this.#transport.render({ step, total: moves.length, playing: model.playing !== 'no', speed });
    const style = moveStyleOf(model, numbered);
    if (!this.#moves.node.hidden) this.#moves.render(moves, step, style);
    if (isStaged(solution))
      this.#stages.render({ solution, step, isListed: controls === 'full', style });
  }
}
