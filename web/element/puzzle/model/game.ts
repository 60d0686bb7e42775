// One board being watched or played: what is shown, and what is known about it. No DOM.
import {
  applyMoves,
  type Board,
  goalBoard,
  isSolved,
  type Move,
  type Solution,
} from '../../../api/index.ts';
import { cellsOf, type Puzzle } from '../../shared/settings.ts';
import { Answer, type AnswerListener, PROVABLE_CELLS } from './answer.ts';

export class Game {
  readonly answer: Answer;
  readonly goalRows: Board;
  /** The one on show. It lags behind the best while it is being played. */
  solution: Solution | null = null;
  position: Board;
  step = 0;
  /** The reader's own moves; null where the solution is played. */
  played: Move[] | null = null;
  #onward?: Answer;

  constructor(
    readonly puzzle: Puzzle,
    private readonly listener: AnswerListener,
  ) {
    const { board, goal } = puzzle;
    this.answer = new Answer(puzzle, listener);
    this.goalRows = goalBoard(board.length, board[0].length, goal);
    this.position = board;
  }

  get moves(): readonly Move[] {
    return this.played ?? this.solution?.moves ?? [];
  }

  /** The answer from the player's position. */
  get onward(): Answer {
    return this.#onward ?? this.answer;
  }

  get isFinished(): boolean {
    return this.step > 0 && isSolved(this.position, { goal: this.goalRows });
  }

  /** A better solution than the one on show, if one is waiting. */
  get waiting(): Solution | null {
    const { best, working } = this.answer;
    // Where a proof is in reach, the reader waits for that.
    const isEarly = working && !this.solution && cellsOf(this.puzzle.board) <= PROVABLE_CELLS;
    return best === this.solution || isEarly ? null : best;
  }

  /** Takes the waiting solution, unless that would change the moves under a playback. */
  adopt(playing: boolean): void {
    const { waiting, solution } = this;
    const inUse = solution && !this.played && (playing || this.step > 0);
    if (waiting && (!inUse || waiting.length === solution.length)) this.solution = waiting;
  }

  setOwnMoves(own: boolean): void {
    if (own === (this.played !== null)) return;
    this.seek(0);
    this.played = own ? [] : null;
  }

  seek(wanted: number): void {
    const step = Math.max(0, Math.min(wanted, this.moves.length));
    if (step === this.step) return;
    const between = this.moves.slice(Math.min(step, this.step), Math.max(step, this.step));
    // Sliding the same tiles in reverse order undoes them.
    if (step < this.step) between.reverse();
    this.position = applyMoves(
      this.position,
      between.map(({ tile }) => tile),
    );
    this.step = step;
    if (!this.played) return;
    this.played.length = step;
    const plan = this.onward.best;
    this.#onward?.sleep();
    const here = { board: this.position, goal: this.goalRows };
    this.#onward = step ? new Answer(here, this.listener, plan) : undefined;
  }

  slide(move: Move): void {
    this.played?.push(move);
    this.seek(this.step + 1);
  }

  setAwake(awake: boolean): void {
    for (const answer of [this.answer, this.#onward]) {
      if (awake) answer?.wake();
      else answer?.sleep();
    }
  }
}
