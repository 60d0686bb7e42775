// A review in words. Nothing is called a minimum, a loss or better unless it is proven.

import { directionIn } from '../../../api/directions.ts';
import type { Move, Review } from '../../../api/index.ts';
import { placeOf } from '../../../element/shared/values.ts';
import type { MoveNotation } from '../../../svg/types.ts';
import { grouped } from '../../shared/counts.ts';
import { countsPushes, type Game } from './game.ts';
import { countUnjudged } from './judge.ts';

export const nounOf = (game: Game): string => (countsPushes(game) ? 'push' : 'move');

function counted(game: Game, count: number): string {
  const noun = nounOf(game);
  return `${grouped(count)} ${noun}${count === 1 ? '' : noun === 'push' ? 'es' : 's'}`;
}

export const labelOf = ({ labels }: Game, tile: number): string => `${labels?.[tile - 1] ?? tile}`;

export const wayOf = ({ direction, count = 1 }: Move, notation: MoveNotation): string =>
  directionIn(notation, direction) + (count > 1 ? ` ×${count}` : '');

/** A split is named by where its tiles belong. */
export function nameOfSplit(game: Game, tiles: number[]): string {
  const homes = tiles.map((tile) => placeOf(game.goal, tile));
  const [{ row, col }] = homes;
  if (homes.every((home) => home.row === row)) return `Row ${row + 1}`;
  return homes.every((home) => home.col === col) ? `Column ${col + 1}` : 'Last 2×2';
}

const isHopeless = ({ steps }: Review): boolean => steps[0].left < 0;

export function summaryOf(game: Game, review: Review): string {
  const { solved, length, minimum, steps } = review;
  if (isHopeless(review)) return 'This board has no solution, so no move could come nearer to one.';
  const made = counted(game, length);
  if (solved && length === minimum) return `Solved in ${made}, the minimum. None lost ground.`;
  const { left, optimal } = steps[length - 1];
  const losses = steps.filter(({ lost }) => lost).length;
  const unjudged = countUnjudged(review);
  return [
    solved
      ? `Solved in ${made}.`
      : `${made} made, and ${optimal ? '' : 'at most '}${grouped(left)} to go.`,
    minimum !== null && `The minimum from the start is ${grouped(minimum)}.`,
    !unjudged && (losses ? `Ground was lost on ${counted(game, losses)}.` : 'None lost ground.'),
    unjudged > 0 && `The ${counted(game, unjudged)} in grey could not be judged one by one.`,
    unjudged > 0 && losses > 0 && `Of the others, ${grouped(losses)} lost ground.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Of the move that leads to that step. */
export function verdictOf(game: Game, review: Review | null, step: number): string {
  if (!step) return 'The start.';
  const name = `${countsPushes(game) ? 'Push' : 'Move'} ${grouped(step)}`;
  if (!review || isHopeless(review)) return `${name}.`;
  const { left, optimal, lost } = review.steps[step - 1];
  if (lost) return `${name} lost ${lost}: ${grouped(left)} to go, not ${grouped(left - lost)}.`;
  if (!left) return `${name} solved the puzzle.`;
  const verdict = lost === null ? '' : ' was as good as any';
  return `${name}${verdict}: ${optimal ? '' : 'at most '}${grouped(left)} to go.`;
}

export function asideOf(game: Game, step: number): string {
  const from = step ? `after your ${nounOf(game)} ${grouped(step)}` : 'the start';
  return `The board shows a solution from ${from}. Your game is kept.`;
}
