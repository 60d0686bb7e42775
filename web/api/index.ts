export { formatBoard, goalBoard, isSolvable, isSolved, legalMoves, parseBoard } from './boards.ts';
export { type ErrorCode, PuzzleError } from './errors.ts';
export { explain } from './explain.ts';
export { depthCounts, scramble, scrambleAsync } from './generate.ts';
export { checkHeuristic } from './heuristics.ts';
export { applyMoves, formatMoves, parseMoves } from './notation.ts';
export { releaseMemory, slidingPuzzle, solve, solveSync } from './solve.ts';
export { traceSearch } from './trace.ts';
export type * from './types.ts';
