// A board, its goal and its moves, from one text.
import type { Grid } from '../engine/abi.ts';
import { PuzzleError } from './errors.ts';
import { ambiguous, errorOf, isRefusal, toBoard } from './grid.ts';
import { checkedBoard, namedGoal, readBoard } from './input.ts';
import { isDirections, MOVES_OPTIONS, playSteps, stepsOfText } from './notation.ts';
import { checkOptions } from './options.ts';
import { type LabelList, readLabels } from './text/labels.ts';
import { type Mark, textOf } from './text/marks.ts';
import { readMoves, type WrittenMoves } from './text/moves.ts';
import { readText } from './text/read.ts';
import type { BoardInput, Game, LabelOptions, MovesOptions, Notation } from './types.ts';

function notationsFor(moves: WrittenMoves, marks: Mark[], given?: Notation): Notation[] {
  if (moves.namedBy !== 'direction') return [moves.hasDirections ? 'words' : 'tiles'];
  if (isDirections(given)) return [given];
  return /\b(?:blank|space|empty)\b/i.test(textOf(marks))
    ? ['blank-directions']
    : ['tile-directions', 'blank-directions'];
}

/** Where no reading is legal, throws the error of the one that got furthest. */
function readingsOf(
  board: Grid,
  marks: Mark[],
  options: MovesOptions,
  labels: LabelList,
): Game['readings'] {
  if (!marks.length) return [];
  const plain = readMoves(marks);
  const inLabels = labels && readMoves(marks, labels);
  let ways = [plain];
  // A line such as `D L` may hold directions, or the labels of tiles.
  if (
    inLabels?.namedBy === 'label' &&
    !(plain.namedBy === 'direction' && isDirections(options.notation))
  )
    ways = plain.namedBy === 'direction' ? [inLabels, plain] : [inLabels];
  const errors: PuzzleError[] = [];
  const [first, second = []] = ways.map((moves) =>
    notationsFor(moves, marks, options.notation).flatMap((notation) => {
      try {
        const read = { ...options, notation };
        return { notation, moves: playSteps(board, stepsOfText(moves, read), read, labels)[1] };
      } catch (error) {
        if (!(error instanceof PuzzleError)) throw error;
        errors.push(error);
        return [];
      }
    }),
  );
  if (
    first.length &&
    second.some(({ moves }) => JSON.stringify(moves) !== JSON.stringify(first[0].moves))
  )
    throw errorOf(ambiguous(['errorLabelsOrWays']));
  const twins = errors.find(({ code }) => code === 'AMBIGUOUS_BOARD');
  if (twins) throw twins;
  if (first.length || second.length)
    return (first.length ? first : second).filter(({ moves }) => moves.length);
  throw errors.reduce((a, b) => (Number(b.details.move) > Number(a.details.move) ? b : a));
}

/** Reads a board, any goal, and each legal reading of the moves that are written with it. */
export function parseGame(text: BoardInput, options?: MovesOptions & LabelOptions): Game {
  const checked = checkOptions(options, MOVES_OPTIONS);
  const { cols } = checked;
  const labels = readLabels(checked.labels);
  if (typeof text !== 'string')
    return { board: toBoard(readBoard(text, cols, labels)), goal: null, readings: [] };
  const { result } = readText(text, { cols, labels, playsMoves: true });
  if (isRefusal(result)) throw errorOf(result);
  const board = checkedBoard(result.board, cols, labels);
  const goal = typeof result.goal === 'string' ? namedGoal(board, result.goal) : result.goal;
  const puzzle = { board: toBoard(board), goal: goal ? toBoard(goal) : null };
  try {
    return { ...puzzle, readings: readingsOf(board, result.moves, checked, labels) };
  } catch (error) {
    if (error instanceof PuzzleError) Object.assign(error.details, puzzle);
    throw error;
  }
}
