import 'slidewise/element';
import { PuzzleError, type Solution, slidingPuzzle, solve } from 'slidewise';
import type { PuzzleEvents } from 'slidewise/element';
import * as small from 'slidewise/small';
import { solutionSvg } from 'slidewise/svg';

export function mount(): number | undefined {
  const element = document.createElement('sliding-puzzle');
  element.board = '4 1 2/5 0 3';
  element.addEventListener('solved', ({ detail }) => detail.moves.toFixed());
  const onStep = ({ detail }: CustomEvent<PuzzleEvents['step']>) => detail.step;
  element.addEventListener('step', onStep, { once: true });
  element.removeEventListener('step', onStep);
  element.removeEventListener('keydown', ({ key }) => key);
  document.createElement('sliding-puzzle-search').removeEventListener('step', onStep);
  // @ts-expect-error: that event has another detail
  element.removeEventListener('solved', onStep);
  // @ts-expect-error: there is no such mode
  element.mode = 'edit';
  return element.board?.[0][0];
}

export function illustrate(solution: Solution): string {
  const figure = document.createElement('sliding-puzzle-figure');
  figure.highlight = [1, 2];
  figure.removeEventListener('puzzleerror', ({ detail }) => detail.error.code);
  // @ts-expect-error: there is no such picture
  figure.show = 'tree';
  return solutionSvg(solution, { layout: 'animation' });
}

// @ts-expect-error: there is no such option
export const wrong = () => slidingPuzzle('412503', { depth: 3 });
// @ts-expect-error: the small entry reads no text
export const wrongBoard = () => small.slidingPuzzle('412503');
export const solvedSmall = (): Solution => small.solveSync([[0, 1]], { goal: 'blank-first' });
export const codeOf = (error: unknown) => (error instanceof PuzzleError ? error.code : null);

solve('5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12').then(({ length }: Solution) => {
  console.log(
    JSON.stringify([
      slidingPuzzle([
        [4, 1, 2],
        [5, null, 3],
      ] as const),
      length,
    ]),
  );
});
