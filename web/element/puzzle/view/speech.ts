// Tells a screen reader what has changed from one model to the next.
import { optionsOf } from '../../shared/rules.ts';
import type { Shell } from '../../shared/shell.ts';
import { sayBoard, sayMove, sayTile } from '../../shared/strings.ts';
import { isUnsettled } from '../model/answer.ts';
import { hasStepped } from '../model/events.ts';
import {
  entryOnShow,
  isAnswerHidden,
  isFinished,
  isInGame,
  isLoaded,
  type Loaded,
  type Model,
  shownOf,
} from '../model/model.ts';
import { placeOfCell } from '../model/places.ts';
import { moveStyleOf, sayAdvice, sayAim, stageOnShow } from './aims.ts';
import { wordingOf } from './status.ts';

export class Speech {
  #answer = '';
  #progress = '';

  constructor(private readonly shell: Shell) {}

  /** `reason` is why the board has no solution, if it has none. */
  render(model: Loaded, before: Model, reason: string): void {
    const { say } = this.shell;
    const { solution, step, position } = shownOf(model);
    // A board that has changed, or been asked for a hint, is in use, even if by a control outside the element.
    const inUse = model.past.length > 0 || !!model.hint || undefined;
    if (model.settings.controls === 'board') {
      // The board alone shows no answer and no count, so it tells none.
      const change =
        this.#asked(model, before) ?? (hasStepped(before, model) && this.#lastMove(model));
      if (change) this.shell.announce(change, inUse);
      return;
    }
    const change = this.#asked(model, before) ?? this.#change(model, before);
    if (isInGame(model) && step > 0) {
      this.#tellGame(model, change, inUse);
      return;
    }
    if (change) this.shell.announce(change, !!model.hint || undefined);
    // In overtime the best so far is told once, and then the end.
    const { onward } = model.state;
    const isQuiet =
      onward.working && (isUnsettled(onward) || before.state?.onward.round === 'overtime');
    const isTold = isAnswerHidden(model) || (solution && !isQuiet);
    if (!isTold || step > 0 || entryOnShow(model)) return;
    const { headline, note } = wordingOf(say, model);
    const { puzzle } = model.state;
    const board = sayBoard(say, position, puzzle.labels, optionsOf(puzzle).alike);
    const answer = `${board}. ${say(...headline)}. ${solution?.solvable === false ? reason : note}`;
    if (answer !== this.#answer) this.shell.announce(answer, inUse);
    this.#answer = answer;
  }

  /** What is still needed may be known only after the move was told. It must not cut off a hint. */
  #tellGame(model: Loaded, change: string | undefined, inUse?: boolean): void {
    const { answer, onward } = model.state;
    if (!change && (model.hint || isUnsettled(isFinished(model) ? answer : onward))) return;
    const progress = this.#progressOf(model);
    if (change || progress !== this.#progress) this.shell.announce(change ?? progress, inUse);
    this.#progress = progress;
  }

  /** A hint, or the cell that is being tapped in. */
  #asked(model: Loaded, before: Model): string | undefined {
    const { say } = this.shell;
    const { position } = shownOf(model);
    const entry = entryOnShow(model);
    const { labels } = model.state.puzzle;
    if (model.hint?.move && model.hint !== before.hint) return sayAdvice(say, model);
    if (entry && entry !== before.state?.entry) {
      const tile = entry.tiles[entry.cell];
      const { row, col } = placeOfCell(entry.cell, position[0].length);
      return say('cell', {
        tile: entry.digits || (tile === null ? '?' : sayTile(say, tile, labels)),
        row: row + 1,
        col: col + 1,
      });
    }
    return undefined;
  }

  /** A step, or an answer that has come out of hiding. */
  #change(model: Loaded, before: Model): string | undefined {
    if (hasStepped(before, model)) return this.#progressOf(model);
    const wasHidden = isLoaded(before) && isAnswerHidden(before);
    if (!wasHidden || isAnswerHidden(model)) return undefined;
    const { say } = this.shell;
    const { headline, note } = wordingOf(say, model);
    return `${say(...headline)}. ${note}`;
  }

  /** At the start, the board. */
  #lastMove(model: Loaded): string {
    const { say } = this.shell;
    const { moves, step, position } = shownOf(model);
    const style = moveStyleOf(model);
    const move = moves[step - 1];
    return move ? sayMove(say, move, style) : sayBoard(say, position, style.labels);
  }

  #progressOf(model: Loaded): string {
    const { say } = this.shell;
    const { moves, step } = shownOf(model);
    const count = isInGame(model)
      ? wordingOf(say, model).note
      : say('progress', { step, total: moves.length });
    const [, aim] = stageOnShow(model) ?? [];
    const beginsStage = aim?.start === step && !model.aim;
    const purpose = beginsStage ? `. ${sayAim(say, aim, moveStyleOf(model))}` : '';
    return `${this.#lastMove(model)}. ${count}${purpose}`;
  }
}
