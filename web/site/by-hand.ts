// The page "Solve it by hand": an exercise for each trick, and the reader's own board.
import type { SlidingPuzzleElement } from '../element/index.ts';
import { waitForChoices } from '../element/shared/menus.ts';
import { deal, type Poses, TRICKS } from './by-hand/tricks.ts';
import { isAtGoal } from './shared/at-goal.ts';
import { byId } from './shared/dom.ts';
import { resume } from './shared/kept-elements.ts';
import { setUpSizeMenus } from './shared/size-menus.ts';

// The method is seldom the shortest way, so a count of the fewest moves would only scold.
const DONE = '✓ Done. That is the trick!';
const STRINGS = {
  neededByHand: '{count} to go',
  fewestFromHere: '',
  finished: DONE,
  finishedPerfect: DONE,
  finishedUnproven: DONE,
};

const puzzleIn = (id: string) => byId(id).querySelector('sliding-puzzle') as SlidingPuzzleElement;

function setUpExercise(id: string, poses: Poses): void {
  const puzzle = puzzleIn(id);
  const another = byId(id).querySelector('button') as HTMLButtonElement;
  const showSuccess = () => {
    const isDone = isAtGoal(puzzle);
    puzzle.classList.toggle('done', isDone);
    another.classList.toggle('primary', isDone);
  };
  puzzle.strings = STRINGS;
  if (!resume(puzzle, id, 'by-hand')) puzzle.board = deal(poses);
  puzzle.addEventListener('statechange', showSuccess);
  another.onclick = () => {
    puzzle.edit({ board: deal(poses) });
    puzzle.focus({ preventScroll: true });
  };
}

for (const [id, poses] of Object.entries(TRICKS)) setUpExercise(id, poses);

const own = puzzleIn('own-board');
own.strings = { unsolvable: 'No solution' };
resume(own, 'own-board', 'by-hand');
byId('tap-in').onclick = () => {
  const entry = own.board
    ?.flat()
    .map(() => '_')
    .join(' ');
  // With the focus, it brings its keys into sight.
  own.focus();
  own.state = { entry, ...own.state };
};
waitForChoices(document.body);
const showSize = setUpSizeMenus(own);
own.addEventListener('statechange', showSize);
showSize();
