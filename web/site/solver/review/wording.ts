// A review in words. Nothing is called a minimum, a loss or better unless it is proven.
import type { Move, Review, ReviewStep, Solution } from '../../../api/index.ts';
import type { Game } from './game.ts';

const LINE_SHOWN = 6;

export const nounOf = ({ options }: Game): string =>
  options.metric === 'multi-tile' ? 'push' : 'move';

function counted(game: Game, count: number): string {
  const noun = nounOf(game);
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : noun === 'push' ? 'es' : 's'}`;
}

export function nameOf({ labels }: Game, { tile, direction, count = 1 }: Move): string {
  return `${labels?.[tile - 1] ?? tile} ${direction}${count > 1 ? ` ×${count}` : ''}`;
}

export const isHopeless = ({ steps }: Review): boolean => steps[0].left < 0;

export function summaryOf(game: Game, review: Review): string {
  const { solved, length, minimum, steps } = review;
  if (isHopeless(review)) return 'This board has no solution, so no move could come nearer to one.';
  const made = counted(game, length);
  if (solved && length === minimum) return `Solved in ${made}, the minimum. None lost ground.`;
  const { left, optimal } = steps[length - 1];
  const losses = steps.filter(({ lost }) => lost).length;
  const unknown = steps.filter(({ lost }) => lost === null).length;
  return [
    solved ? `Solved in ${made}.` : `${made} made, and ${optimal ? '' : 'at most '}${left} to go.`,
    minimum === null ? 'No minimum was proven here.' : `The minimum from the start is ${minimum}.`,
    losses > 0 && `Ground was lost on ${unknown ? 'at least ' : ''}${counted(game, losses)}.`,
    !losses && !unknown && 'None lost ground.',
    unknown > 0 && `A ? marks the ${counted(game, unknown)} that could not be judged.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function verdictOf(game: Game, { left, optimal, lost }: ReviewStep): string {
  const after = `${optimal ? '' : 'at most '}${counted(game, left)}`;
  if (lost === null) return `It left ${after}. Whether it lost ground is not proven.`;
  if (lost)
    return `It lost ${counted(game, lost)}: it left ${left}, where the best leaves ${left - lost}.`;
  return left ? `It was as good as any, and left ${after}.` : 'It solved the puzzle.';
}

/** How a solution from the position goes on. */
export function lineOf(game: Game, { moves, optimal }: Solution): string {
  const names = moves
    .slice(0, LINE_SHOWN)
    .map((move) => nameOf(game, move).replaceAll(' ', '\u00a0'));
  const lead = optimal ? 'A shortest way from here' : 'The best way found from here';
  return `${lead}, in ${counted(game, moves.length)}: ${names.join(', ')}${moves.length > LINE_SHOWN ? ', …' : '.'}`;
}
