// <sliding-puzzle>: joins the settings and the reader's actions to a game and its view.
import {
  type Board,
  formatBoard,
  formatMoves,
  legalMoves,
  PuzzleError,
  type Solution,
} from '../../api/index.ts';
import { Playback } from '../shared/playback.ts';
import * as read from '../shared/settings.ts';
import { sayBoard, sayMove } from '../shared/strings.ts';
import { SHARED_SETTINGS, Widget } from '../shared/widget.ts';
import { Game } from './model/game.ts';
import { History, puzzleFrom, shuffled, withBoard, withSwap } from './model/source.ts';
import type { Place } from './view/board-view.ts';
import css from './view/puzzle.css?inline';
import { type StatusAction, wordingOf } from './view/status.ts';
import type { Tool } from './view/toolbar.ts';
import { type Actions, View } from './view/view.ts';

const SETTINGS = {
  ...SHARED_SETTINGS,
  mode: read.oneOf('solve', 'play', 'view'),
  controls: read.oneOf('full', 'minimal', 'none'),
  size: read.text,
  seed: read.text,
  image: read.text,
  numbers: read.flag,
};

export class PuzzleElement extends Widget<typeof SETTINGS> {
  static override observedAttributes = PuzzleElement.declare(SETTINGS);

  readonly #view = new View(this.frame, this.errorNode, this.#actions(), this.say);
  readonly #history = new History();
  readonly #playback = new Playback((steps) =>
    this.#change((game) => this.#seek(game, game.step + steps)),
  );
  #game: Game | null = null;
  #edited = false;
  #wasSeen = false;
  #hinting = false;
  #autoplaying = false;
  /** A step that was asked for before there were moves to play. */
  #wantedStep = 0;
  #spokenAnswer = '';

  constructor() {
    super(SETTINGS, css);
    this.#view.input.onblur = () => this.#history.endTyping();
  }

  protected get current(): Game | null {
    this.flush();
    return this.#game;
  }

  get solution(): Solution | null {
    return this.current?.solution ?? null;
  }

  get position(): Board | null {
    const game = this.current;
    return game && read.copyOf(game.position);
  }

  play(): void {
    this.#change((game) => {
      if (game.played) return;
      if (game.step === game.moves.length) this.#seek(game, 0);
      this.#playback.playing = true;
      this.#autoplaying = false;
    });
  }

  pause(): void {
    this.update(() => {
      this.#playback.playing = false;
    });
  }

  shuffle(): void {
    this.#change(({ puzzle }) => this.#edit(() => shuffled(puzzle)));
  }

  undo(): void {
    this.#change((game) => {
      const { tiles } = this.#view.tapIn;
      if (tiles) tiles.pop();
      else if (game.played) this.#seek(game, game.step - 1);
      else this.#edit(() => this.#history.back() ?? game.puzzle, 'undo');
    });
  }

  #change(change: (game: Game) => void): void {
    this.update(() => this.#game && change(this.#game));
  }

  protected apply(changed: Set<string>): void {
    const { size, seed, mode, image, autoplay } = this.settings;
    const before = this.#game;
    const board = this.given.get('board') ?? null;
    const redrawn = board === null && (changed.has('size') || changed.has('seed'));
    const keepsEdits = this.#edited && before && !changed.has('board') && !redrawn;
    if (changed.has('board') || changed.has('goal') || redrawn) {
      const given = {
        board: keepsEdits ? before.puzzle.board : board,
        goal: this.given.get('goal') ?? null,
        size,
        seed,
      };
      const taken = this.attempt('board', () => this.#load(puzzleFrom(given), 'setting'));
      if (!taken && changed.has('board') && typeof board === 'string')
        this.#view.input.value = board.slice(0, 100_000);
      if (taken) this.#edited = !!keepsEdits;
    }
    if (changed.has('mode') && this.#game) {
      this.#view.tapIn.tiles = null;
      this.#view.gestures.reset(this.#game.position);
      this.#hinting = false;
      this.#game.setOwnMoves(mode === 'play');
    }
    if (changed.has('image')) {
      this.forgive('image');
      this.#view.picture.show(image);
    }
    if (changed.has('autoplay') || this.#game !== before) {
      this.#playback.playing = this.#autoplaying = autoplay;
    }
    if (!changed.has('step')) return;
    this.attempt('step', () => {
      this.#wantedStep = read.step(this.given.get('step'), 'step');
      if (this.#game && this.#wantedStep === 0) this.#seek(this.#game, 0);
    });
  }

  #edit(make: () => read.Puzzle, cause: 'edit' | 'typing' | 'undo' = 'edit'): void {
    this.attempt('board', () => {
      const puzzle = make();
      this.#load(puzzle, cause);
      this.#edited = true;
      this.given.set('goal', puzzle.goal);
    });
  }

  #load(puzzle: read.Puzzle, cause: 'setting' | 'edit' | 'typing' | 'undo'): void {
    const before = this.#game;
    const isSame = before && read.same(puzzle, before.puzzle);
    // A framework hands each change straight back, which must not disturb the reader.
    if (isSame && cause === 'setting' && !this.hasFailed('board')) return;
    if (cause !== 'typing') this.#view.input.value = formatBoard(puzzle.board);
    this.#view.tapIn.tiles = null;
    if (isSame) {
      if (cause === 'edit') this.#seek(before, 0);
      return;
    }
    this.#game = new Game(puzzle, {
      changing: (change) => this.update(change),
      failed: (error) => this.fail('search', error),
    });
    this.#game.setOwnMoves(this.settings.mode === 'play');
    this.#view.gestures.reset(puzzle.board);
    this.#playback.playing = this.#hinting = false;
    this.#wantedStep = 0;
    this.forgive('search');
    if (!before && !this.hasFailed('board')) return; // the first board is no change
    before?.setAwake(false);
    // Undo never leads to a board that a script replaced before the reader saw any.
    const isUndoable = cause === 'setting' ? this.#wasSeen : cause !== 'undo';
    if (before && isUndoable) this.#history.leave(before.puzzle, cause === 'typing');
    this.#spokenAnswer = '';
    this.emit('boardchange', { board: read.copyOf(puzzle.board) });
  }

  #seek(game: Game, step: number): void {
    const before = game.step;
    game.seek(step);
    if (game.step !== before) this.#stepped(game);
  }

  #stepped(game: Game): void {
    const { step, solution } = game;
    const move = game.moves[step - 1] ?? null;
    this.#hinting = false;
    this.emit('step', { step, move, position: read.copyOf(game.position) });
    const said = move ? sayMove(this.say, move) : sayBoard(this.say, game.position);
    const count = game.played
      ? wordingOf(this.say, game).note
      : this.say('progress', { step, total: game.moves.length });
    this.announce(`${said}. ${count}`);
    if (!game.isFinished) return;
    const isProven = solution?.optimal || step === game.answer.lowerBound;
    this.emit('solved', { moves: step, minimum: isProven ? game.answer.lowerBound : null });
  }

  #slide(game: Game, tiles: number[]): void {
    for (const tile of tiles) {
      const move = legalMoves(game.position).find((legal) => legal.tile === tile);
      if (!move || game.isFinished) return;
      game.slide(move);
      this.#stepped(game);
    }
  }

  #speakCell({ position }: Game, { row, col }: Place): void {
    const tile = position[row][col] || this.say('blank');
    const isHeld = read.same(this.#view.gestures.held, { row, col });
    this.announce(this.say(isHeld ? 'pickedUp' : 'cell', { tile, row: row + 1, col: col + 1 }));
  }

  async #copyMoves(game: Game): Promise<void> {
    let outcome = this.say('copied');
    try {
      await navigator.clipboard.writeText(formatMoves(game.moves));
    } catch {
      outcome = this.say('copyFailed');
    }
    this.#view.toolbar.notify('copyMoves', outcome);
    this.announce(outcome);
  }

  #act(game: Game, action: StatusAction | Tool): void {
    const { tapIn } = this.#view;
    const actions: Record<typeof action, () => void> = {
      cancel: () => game.answer.cancel(),
      searchLonger: () => game.answer.extend(),
      useShorter: () => {
        this.pause();
        this.#seek(game, 0);
      },
      hint: () => {
        const move = game.onward.best?.moves[0];
        this.#hinting = true;
        if (move) this.announce(this.say('hintText', { move: sayMove(this.say, move) }));
      },
      tapIn: () => {
        this.pause();
        if (tapIn.tiles) tapIn.tiles = null;
        else tapIn.open(game.position);
      },
      shuffle: () => this.shuffle(),
      undo: () => this.undo(),
      restart: () => this.#seek(game, 0),
      copyMoves: () => this.#copyMoves(game),
      numbers: () => {
        this.settings.numbers = this.toggleAttribute('numbers', !this.settings.numbers);
      },
    };
    actions[action]();
  }

  #actions(): Actions {
    const editBoard = (make: (game: Game) => Board) =>
      this.#change((game) => this.#edit(() => ({ ...game.puzzle, board: make(game) })));
    return {
      toggle: () => (this.#playback.playing ? this.pause() : this.play()),
      seek: (step) =>
        this.#change((game) => {
          this.pause();
          this.#seek(game, step);
        }),
      setSpeed: (speed) => this.setAttribute('speed', `${speed}`),
      current: () => {
        const { mode } = this.settings;
        const takesInput = mode !== 'view' && !this.#view.tapIn.tiles;
        return this.#game && takesInput
          ? { board: this.#game.position, slides: mode === 'play' }
          : null;
      },
      swap: (a, b) =>
        editBoard(({ position }) =>
          withSwap(position, position[a.row][a.col], position[b.row][b.col]),
        ),
      swapTiles: (a, b) => editBoard(({ puzzle }) => withSwap(puzzle.board, a, b)),
      tapped: (board) => (board ? editBoard(() => board) : this.update(() => {})),
      setGoal: (goal) => this.#change(({ puzzle }) => this.#edit(() => ({ ...puzzle, goal }))),
      typed: (text) => this.update(() => this.#edit(() => withBoard(text, this.goal), 'typing')),
      slide: (tiles) => this.#change((game) => this.#slide(game, tiles)),
      marked: (place) => this.#change((game) => place && this.#speakCell(game, place)),
      act: (action) => this.#change((game) => this.#act(game, action)),
      pictureSettled: () =>
        this.update(() => {
          if (this.#view.picture.state !== 'failed') return;
          this.fail('image', new PuzzleError('INVALID_OPTION', this.say('imageFailed')));
        }),
    };
  }

  protected settle(): void {
    const game = this.#game;
    const playback = this.#playback;
    if (!game) return;
    this.#wasSeen ||= this.onScreen;
    const before = game.solution;
    game.adopt(playback.playing && !this.#awaitsAutoplay(game));
    if (game.solution && game.solution !== before)
      this.emit('solution', { solution: game.solution });
    if (game.solution && this.#wantedStep) {
      this.#seek(game, this.#wantedStep);
      this.#wantedStep = 0;
    }
    game.setAwake(this.onScreen);
    if (game.played || (game.solution && game.step === game.moves.length)) playback.playing = false;
    playback.sync(
      this.settings.speed,
      this.onScreen && !!game.solution && !this.#awaitsAutoplay(game),
    );
  }

  // Autoplay waits for the final solution; a reader who presses play gets the one on show.
  #awaitsAutoplay(game: Game): boolean {
    return this.#autoplaying && game.answer.working && game.step === 0;
  }

  protected render(): void {
    const game = this.#game;
    this.#view.render({
      ...this.settings,
      game,
      playing: this.#playback.playing,
      hinting: this.#hinting,
      canUndo: this.#history.canUndo,
      badText: this.hasFailed('board'),
    });
    if (!game?.solution || game.answer.working || game.step > 0) return;
    const { headline, note } = wordingOf(this.say, game);
    const answer = `${this.say(...headline)}. ${game.solution.solvable ? note : this.#view.mend.reason}`;
    // A board that has changed is in use, even if by a control outside the element.
    const inUse = this.#history.canUndo || undefined;
    if (answer !== this.#spokenAnswer)
      this.announce(`${sayBoard(this.say, game.position)}. ${answer}`, inUse);
    this.#spokenAnswer = answer;
  }
}
