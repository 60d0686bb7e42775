// Where the reader is in the game. The puzzle's element alone knows, and the review asks and tells it.
import { byId } from '../../shared/dom.ts';
import { puzzle } from '../store.ts';
import type { Game } from './game.ts';

export interface Place {
  /** How many of the game's moves are on the board. */
  step: number;
  /** The board has left the game there, and follows a solution. */
  isAside: boolean;
}

export function placeIn({ moves }: Game): Place {
  const { review, step, mode } = puzzle;
  if (review === 'game') return { step, isAside: false };
  return { step: review ?? moves.length, isAside: review !== null || mode !== 'play' };
}

/** Where the review lies over the foot of the screen, the board needs the top. */
function bringBoardInSight(): void {
  const isCovered = getComputedStyle(byId('review')).position === 'sticky';
  if (isCovered || puzzle.getBoundingClientRect().top < 0) puzzle.scrollIntoView();
}

function go(review: 'game' | number, step: number): void {
  Object.assign(puzzle, { review, step });
  // This also applies the change now, and with it the layout.
  puzzle.pause();
  bringBoardInSight();
}

export const goTo = (step: number): void => go('game', step);

/** Shows the solution from where the game stood after so many moves. */
export const goAside = (step: number): void => go(step, 0);
