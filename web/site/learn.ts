// The parts of the lesson that are worked out: a chart, a playback and a faulty heuristic.
import type { HeuristicFunction } from '../api/index.ts';
import type { SharedElement, SlidingPuzzleElement } from '../element/index.ts';
import { offerLanguages } from './learn/languages.ts';
import { byId } from './shared/dom.ts';
import { resume } from './shared/kept-elements.ts';

offerLanguages();
// The other widgets only play back, and begin where the text speaks of them.
for (const id of ['first-try', 'any-search']) resume(byId<SharedElement>(id), id, 'learn');

const counts = Slidewise.depthCounts(2, 3);
byId('depth-counts').append(
  ...counts.map((count, distance) => {
    const bar = document.createElement('li');
    bar.textContent = `${count}`;
    bar.dataset.distance = `${distance}`;
    bar.setAttribute('aria-label', `${count} at distance ${distance}`);
    bar.style.setProperty('--share', `${count / Math.max(...counts)}`);
    return bar;
  }),
);

const hardest = byId<HTMLDetailsElement>('hardest');
hardest.ontoggle = () => {
  const puzzle = hardest.querySelector('sliding-puzzle') as SlidingPuzzleElement;
  puzzle.step = 0;
  if (hardest.open) puzzle.play();
  else puzzle.pause();
};

const heuristic: HeuristicFunction = (board, goal) =>
  board.flat().filter((tile, cell) => tile !== goal.flat()[cell]).length;
const { overestimate } = Slidewise.checkHeuristic(heuristic, { rows: 2, cols: 3 });
Object.assign(byId('own-search'), { heuristic, step: 2 });
Object.assign(byId('overestimated'), { board: overestimate?.board });
byId('estimate').textContent = `${overestimate?.estimate}`;
byId('minimum').textContent = `${overestimate?.minimum}`;
