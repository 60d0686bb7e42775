// Names the usual mistakes, but only where all the results bear the name out.
import type { Language } from '../languages.ts';
import { isOverflow, isThrown } from '../run/messages.ts';
import type { Ending } from '../run/supervise.ts';
import { type Case, isRight, type Result } from './cases.ts';
import {
  type Distances,
  keyOf,
  withNegativeIndices,
  withOneStepMissing,
  withWrapping,
} from './wrong-edges.ts';

export type Mistake =
  | 'wrapping'
  | 'off-board'
  | 'negative-index'
  | 'unhashable'
  | 'out-of-memory'
  | 'missing-neighbour'
  | 'one-too-many'
  | 'one-too-few'
  | 'solved-board'
  | 'not-shortest'
  | 'no-minus-one'
  | 'gives-up'
  | 'input-modified'
  | 'state-kept'
  | 'no-visited-set'
  | 'never-gives-up'
  | 'endless-recursion'
  | 'no-end';

export interface Evidence {
  language: Language;
  /** In the order of the calls. */
  results: Result[];
  ending: Ending;
  /** The board that the program was on when it was stopped. */
  pending: Case | null;
  /** The simplest board with a wrong answer got the right one from a fresh copy of the program. */
  isRightAlone: boolean;
  /** A program in JavaScript was seen to slide the blank off the board. */
  hasStrayed: boolean;
}

/** Fewer answers could match a pattern by chance. */
const ENOUGH_ANSWERS = 30;
const REACHABLE_BOARDS = 360;
const MISCOUNTS = new Map<number, Mistake[]>([
  [0, []],
  [1, ['one-too-many']],
  [-1, ['one-too-few']],
]);

/** Every way to the goal is longer than the shortest by an even number of moves. */
function arePathLengths(results: Result[]): boolean {
  const couldBePath = ({ outcome: { value }, expected }: Result): boolean =>
    value >= expected && value < REACHABLE_BOARDS && (value - expected) % 2 === 0;
  // Arithmetic on the minimum would give the same answer wherever the minimum is the same.
  const minima = new Set(results.map(({ expected }) => expected));
  const answers = new Set(results.map(({ expected, outcome }) => `${expected} ${outcome.value}`));
  return results.every(couldBePath) && answers.size > minima.size;
}

const minimaOf = (results: Result[]): Distances =>
  new Map(results.map(({ board, expected }) => [keyOf(board), expected]));

/** Where every answer is one of these distances, the way that they are miscounted, if any. */
function miscountOf(results: Result[], distances: Distances): Mistake[] | null {
  const errors = results.flatMap(({ board, outcome }) => {
    const distance = distances.get(keyOf(board)) ?? -1;
    return distance > 0 ? [outcome.value - distance] : [];
  });
  if (errors.length < ENOUGH_ANSWERS || new Set(errors).size > 1) return null;
  return MISCOUNTS.get(errors[0]) ?? null;
}

/** The mistakes that account for every answer, and the distances that such a search goes by. */
function explainAnswers({ results, language }: Evidence): [Mistake[], Distances] | null {
  const minima = minimaOf(results);
  const suspects: [Mistake[], Distances[]][] = [
    [[], [minima]],
    [['wrapping'], withWrapping()],
    [['negative-index'], language === 'python' ? withNegativeIndices() : []],
    [['missing-neighbour'], withOneStepMissing()],
  ];
  for (const [mistakes, variants] of suspects) {
    for (const distances of variants) {
      const miscount = miscountOf(results, distances);
      if (miscount) return [[...mistakes, ...miscount], distances];
    }
  }
  const solvable = results.filter(({ expected }) => expected > 0);
  const isLong = solvable.length >= ENOUGH_ANSWERS && arePathLengths(solvable);
  return isLong ? [['not-shortest'], minima] : null;
}

/**
 * A loop that ends after its first round still finds the boards that are a move from the goal. A
 * search that wrecks its own board finds nothing either, but for that reason.
 */
function givesUp(results: Result[]): boolean {
  const far = results.filter(({ expected }) => expected > 1);
  return (
    far.length >= ENOUGH_ANSWERS &&
    far.every(({ outcome, modified }) => outcome.value === -1 && modified === null)
  );
}

function mistakesInAnswers(evidence: Evidence): Mistake[] {
  const { results } = evidence;
  const explained = explainAnswers(evidence);
  if (!explained) return givesUp(results) ? ['gives-up'] : [];
  const [causes, distances] = explained;
  const mistakes = [...causes];
  const missesSolved = results.some((result) => result.expected === 0 && !isRight(result));
  if (missesSolved && causes.length === 0) mistakes.push('solved-board');
  const unreached = results.filter(({ board }) => (distances.get(keyOf(board)) ?? -1) < 0);
  const lacksMinusOne = unreached.every(({ outcome }) => outcome.value !== -1);
  if (unreached.length > 0 && lacksMinusOne) mistakes.push('no-minus-one');
  return mistakes;
}

function medianTime(results: Result[]): number {
  const times = results.map(({ milliseconds }) => milliseconds).sort((one, other) => one - other);
  return times[Math.floor(times.length / 2)] ?? 0;
}

/**
 * Without a visited set the work more than doubles with each move, from next to nothing. With one,
 * it levels off, however slow the program. Medians and minima, since any one call may be held up.
 */
function growsExponentially({ results, language }: Evidence): boolean {
  const instantMs = language === 'python' ? 10 : 1;
  const [measurableMs, growthOverFiveMoves] = [3 * instantMs, 8];
  const between = (least: number, most: number): Result[] =>
    results.filter(({ expected }) => expected >= least && expected <= most);
  const farthest = Math.max(...results.map(({ expected }) => expected));
  const far = Math.min(...between(farthest - 1, farthest).map(({ milliseconds }) => milliseconds));
  const nearer = between(farthest - 7, farthest - 5);
  return (
    nearer.length > 0 &&
    medianTime(between(1, 3)) <= instantMs &&
    far >= Math.max(measurableMs, growthOverFiveMoves * medianTime(nearer))
  );
}

/** A program whose last few calls were slow as well is not called endless. */
function mistakesInEnding(evidence: Evidence): Mistake[] {
  const { results, ending, pending } = evidence;
  if (!pending || (ending.kind !== 'stalled' && ending.kind !== 'out-of-time')) return [];
  const hasGivenUp = results.some(({ expected }) => expected < 0);
  if (!hasGivenUp && growsExponentially(evidence)) return ['no-visited-set'];
  const isSudden = ending.seconds * 1000 > 20 * medianTime(results.slice(-3));
  if (ending.kind === 'out-of-time' || !isSudden) return [];
  return [pending.expected < 0 ? 'never-gives-up' : 'no-end'];
}

/** Python raises an error there. One on every board, or only at an empty queue, has another cause. */
function leavesBoard({ results, hasStrayed }: Evidence): boolean {
  const outOfRange = results.filter(
    ({ expected, outcome }) => expected > 0 && isThrown(outcome, /^IndexError.*out of range/),
  );
  return hasStrayed || (outOfRange.length >= ENOUGH_ANSWERS && results.some(isRight));
}

export function diagnose(evidence: Evidence): Mistake[] {
  const { results, isRightAlone } = evidence;
  const throws = (pattern: RegExp) => results.some(({ outcome }) => isThrown(outcome, pattern));
  const found: Mistake[] = isRightAlone ? ['state-kept'] : mistakesInAnswers(evidence);
  if (throws(/^TypeError.*unhashable type: 'list'/)) found.push('unhashable');
  if (throws(/^MemoryError/)) found.push('out-of-memory');
  if (results.some(({ modified }) => modified !== null)) found.push('input-modified');
  // Off the board there is no end of new places, which accounts for a search with no end.
  if (!isRightAlone && leavesBoard(evidence)) return ['off-board', ...found];
  if (results.some(({ outcome }) => isOverflow(outcome))) found.push('endless-recursion');
  return [...found, ...mistakesInEnding(evidence)];
}
