// A game is its slides, and where the player's pushes ended. A metric only counts them.
import { type Board, type Metric, type Move, parseMoves } from '../../../api/index.ts';

export interface Game {
  readonly slides: readonly Move[];
  /** After so many slides a push ended, although the next slide goes the same way. */
  readonly pushEnds: readonly number[];
}

export const NO_GAME: Game = { slides: [], pushEnds: [] };

export const slidesIn = (moves: readonly Move[]): number =>
  moves.reduce((sum, { count = 1 }) => sum + count, 0);

/** Plays on from `board`, where the game stands. Each push is a new one, unless it `goesOn`. */
export function playedOn(game: Game, board: Board, moves: readonly Move[], goesOn = false): Game {
  const slides = [...game.slides, ...parseMoves(board, moves)];
  const pushEnds = [...game.pushEnds];
  let made = game.slides.length;
  for (const { direction, count } of moves) {
    if (count && !goesOn && slides[made - 1]?.direction === direction) pushEnds.push(made);
    made += count ?? 1;
  }
  return { slides, pushEnds };
}

export const firstSlides = ({ slides, pushEnds }: Game, count: number): Game => ({
  slides: slides.slice(0, count),
  pushEnds: pushEnds.filter((end) => end < count),
});

export function countedIn(metric: Metric | undefined, { slides, pushEnds }: Game): Move[] {
  if (metric !== 'multi-tile') return [...slides];
  const ends = new Set(pushEnds);
  const pushes: Move[] = [];
  let count = 0;
  for (const [index, slide] of slides.entries()) {
    count++;
    if (slides[index + 1]?.direction === slide.direction && !ends.has(index + 1)) continue;
    pushes.push(Object.freeze({ ...slide, count }));
    count = 0;
  }
  return pushes;
}
