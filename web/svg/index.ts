// `slidewise/svg`: boards and solutions as SVG files, with no DOM.

import { badOption } from '../api/errors.ts';
import {
  applyMoves,
  type Board,
  type BoardInput,
  isSolved,
  PuzzleError,
  parseBoard,
  parseMoves,
  type Solution,
} from '../api/index.ts';
import { checkNames } from '../api/option-names.ts';
import { labelsIn } from '../api/text/labels.ts';
import { checkAnimation, drawAnimation } from './animation.ts';
import { drawBoard } from './board.ts';
import { paletteOf, writeFile } from './file.ts';
import { readSpelt } from './labels.ts';
import { type Look, readLook } from './look.ts';
import { sizeOf } from './measures.ts';
import { checkStrip, drawStrip } from './strip.ts';
import type { BoardSvgOptions, SolutionSvgOptions } from './types.ts';

export type * from './types.ts';

const BOARD_OPTIONS = ['goal', 'labels', 'alike', 'highlight', 'theme', 'title'];
const CHOICES: Record<string, unknown[] | undefined> = {
  theme: ['light', 'dark', 'auto'],
  layout: ['strip', 'animation'],
  notation: ['tile-directions', 'blank-directions'],
};

function checkOptions(options: object, names: string[]): void {
  checkNames(options, names, options);
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    const choices = CHOICES[name];
    if (choices && !choices.includes(value))
      throw badOption(name, `one of ${choices.join(', ')}`, value);
    if (name === 'title' && typeof value !== 'string') throw badOption(name, 'text', value);
  }
}

function nameOf(board: Board, { labels }: Look): string {
  const rows = board.map((row) => row.map((tile) => (tile ? labels[tile] : 'blank')).join(' '));
  return `Board: ${rows.join('; ')}`;
}

function summaryOf({ solvable, optimal, moves }: Solution): string {
  if (!solvable) return 'No solution';
  if (!moves.length) return 'Already solved';
  const [one, many] = moves[0].count ? ['push', 'pushes'] : ['move', 'moves'];
  return `${moves.length} ${moves[1] ? many : one}${optimal ? ', the minimum' : ''}`;
}

/** A board as a self-contained SVG. */
export function boardSvg(board: BoardInput, options: BoardSvgOptions = {}): string {
  checkOptions(options, BOARD_OPTIONS);
  const { theme, title } = options;
  const rows = readSpelt(board, { labels: labelsIn(options.labels) }, parseBoard);
  const look = readLook(rows, options, paletteOf(theme));
  const picture = { size: sizeOf(rows), parts: [drawBoard(rows, look)] };
  return writeFile(picture, title || nameOf(rows, look), theme);
}

/** A solution as a self-contained SVG: a strip of its boards, or an animation that loops. */
export function solutionSvg(solution: Solution, options: SolutionSvgOptions = {}): string {
  checkOptions(options, [...BOARD_OPTIONS, 'layout', 'notation']);
  if (!Array.isArray(solution?.moves))
    throw badOption('solution', 'a result of solve', solution, 'the solution');
  const { goal = solution.goal, alike = solution.alike, theme, title, layout } = options;
  const board = parseBoard(solution.board);
  // With no move to play, a strip of one board says why.
  const isAnimation = layout === 'animation' && solution.moves.length > 0;
  // Too many moves are refused before any is played.
  if (isAnimation) checkAnimation(solution.moves);
  else checkStrip(board, solution.moves);
  const metric = solution.moves[0]?.count ? 'multi-tile' : undefined;
  const moves = parseMoves(board, solution.moves, { metric });
  if (!isSolved(applyMoves(board, moves), { goal: solution.goal }) && solution.solvable)
    throw new PuzzleError('INVALID_OPTION', "the solution's moves do not reach its goal");
  const palette = paletteOf(theme);
  const look = readLook(board, { ...options, goal, alike }, palette);
  const summary = summaryOf(solution);
  const picture = isAnimation
    ? drawAnimation(board, moves, look)
    : drawStrip(board, moves, look, palette, summary, options.notation);
  return writeFile(picture, title || `${nameOf(board, look)}. ${summary}`, theme);
}
