// The board before the chosen move, beside what was better there. The game itself is not touched.
import type { Board, Move, ReviewStep } from '../../../api/index.ts';
import { byId } from '../../shared/dom.ts';
import { type Game, positionBefore } from './game.ts';
import { lineOf, nameOf, nounOf, verdictOf } from './wording.ts';

const UNPROVEN_MS = 1000;

let search = new AbortController();

/** The tiles that a move takes along. */
const tilesOf = (board: Board, move: Move): number[] =>
  Slidewise.parseMoves(board, [move]).map(({ tile }) => tile);

const lookOf = ({ labels, options: { goal, alike } }: Game) => ({ labels, goal, alike });

function draw(id: string, game: Game, board: Board, move: Move, lead: string): void {
  const [figure, caption] = byId(id).children;
  Object.assign(figure, { board, ...lookOf(game), highlight: tilesOf(board, move) });
  caption.textContent = `${lead}: ${nameOf(game, move)}`;
  byId(id).hidden = false;
}

/** For paper, where the list of moves cannot be stepped through. */
export function showStart(game: Game): void {
  Object.assign(byId('review-start').children[0], { board: game.board, ...lookOf(game) });
}

export function stopPosition(): void {
  search.abort();
  search = new AbortController();
}

async function showBetter(game: Game, board: Board, isLoss: boolean): Promise<void> {
  const { signal } = search;
  const line = byId('review-line');
  line.textContent = 'Searching from here…';
  try {
    const timeLimit = isLoss ? undefined : UNPROVEN_MS;
    const solution = await Slidewise.solve(board, { ...game.options, timeLimit, signal });
    signal.throwIfAborted();
    line.textContent = solution.length ? lineOf(game, solution) : 'The puzzle was already solved.';
    const lead = isLoss && solution.optimal ? 'Better' : 'Best found';
    if (solution.length) draw('review-better', game, board, solution.moves[0], lead);
  } catch (error) {
    if (!signal.aborted) line.textContent = `No way was found: ${(error as Error).message}.`;
  }
}

/** `step` is the verdict on the move, if there is one yet. */
export function showPosition(game: Game, index: number, step?: ReviewStep): void {
  stopPosition();
  const board = positionBefore(game, index);
  byId('review-position').style.setProperty('--rows', `${board.length}`);
  byId('review-title').textContent = `Before ${nounOf(game)} ${index + 1}`;
  draw('review-played', game, board, game.moves[index], 'Played');
  byId('review-better').hidden = true;
  byId('review-verdict').textContent = step ? verdictOf(game, step) : '';
  byId('review-line').textContent = '';
  if (step && step.lost !== 0) showBetter(game, board, step.lost !== null);
}
