// The parts of the tutorial that are worked out: a chart, an animation and a faulty heuristic.
import type { HeuristicFunction } from '../api/index.ts';
import { byId } from './shared/dom.ts';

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

const animation = Slidewise.solutionSvg(Slidewise.solveSync('4 5 0/1 2 3'), {
  layout: 'animation',
  theme: 'auto',
});
byId('hardest').setAttribute('src', `data:image/svg+xml,${encodeURIComponent(animation)}`);

const heuristic: HeuristicFunction = (board, goal) =>
  board.flat().filter((tile, cell) => tile !== goal.flat()[cell]).length;
const { overestimate } = Slidewise.checkHeuristic(heuristic, { rows: 2, cols: 3 });
Object.assign(byId('own-search'), { heuristic, step: 2 });
Object.assign(byId('overestimated'), { board: overestimate?.board });
byId('estimate').textContent = `${overestimate?.estimate}`;
byId('minimum').textContent = `${overestimate?.minimum}`;
