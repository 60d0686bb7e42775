// Size and examples.
import type { Metric } from '../../api/index.ts';
import type { PuzzleEdit } from '../../element/index.ts';
import { byId } from '../shared/dom.ts';
import { puzzle } from './elements.ts';

const EXAMPLES: [name: string, puzzle: PuzzleEdit, metric?: Metric][] = [
  ['2×3, a quick one', { board: '4 1 2/5 0 3' }],
  ['2×3, the hardest', { board: '4 5 0/1 2 3' }],
  ['2×3, unsolvable', { board: '1 2 3/5 4 0' }],
  ['3×3, the hardest', { board: '8 6 7/2 5 4/3 0 1' }],
  ['3×3, to a spiral', { board: '2 8 3/1 6 4/7 0 5', goal: 'spiral' }],
  ['4×4, random', { size: '4x4' }],
  // One of the 17 that need 80 moves (R. Korf and P. Schultze, 2005).
  ['4×4, the hardest', { board: '0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1' }],
  ['4×4, 14 and 15 swapped', { board: '1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0' }],
  ['5×5, random', { size: '5x5' }],
  ['10×10, random', { size: '10x10' }],
  ['20×20, random', { size: '20x20' }],
  ['Letters: Rate your mind', { labels: [...'RATEYOURMINDPAL'], board: 'RATE/YOUR/MIND/PLA_' }],
  [
    'Twins: three of a kind',
    { labels: [...'11122233'], board: '111/222/330', goal: '332/221/110' },
  ],
  ['Only the top row matters', { labels: [...'123·····'], board: '8 6 7/2 5 4/3 0 1' }],
  ['Counted in pushes', { board: '7 0 4/5 6 2/3 8 1' }, 'multi-tile'],
];

const rows = byId<HTMLSelectElement>('rows');
const cols = byId<HTMLSelectElement>('cols');
const examples = byId<HTMLSelectElement>('examples');
let exampleBoard: string | undefined;
let isMetricLent = false;

function showPickers(): void {
  const { board, state } = puzzle;
  for (const [select, side] of [
    [rows, board?.length ?? 2],
    [cols, board?.[0].length ?? 3],
  ] as const) {
    if (select.value !== `${side}`) select.value = `${side}`;
  }
  // The choice stays while its board does, so that arrow keys can walk the list.
  if (exampleBoard && exampleBoard !== state.board) examples.selectedIndex = 0;
}

export function setUpPickers(): void {
  for (const [select, other] of [
    [rows, cols],
    [cols, rows],
  ]) {
    for (let side = 1; side <= puzzle.maxSide; side++) select.add(new Option(`${side}`));
    select.onchange = () => {
      if (rows.value === '1' && cols.value === '1') other.value = '2';
      puzzle.edit({ size: `${rows.value}x${cols.value}` });
    };
  }
  for (const [name] of EXAMPLES) examples.add(new Option(name));
  examples.onchange = () => {
    const [, example, metric] = EXAMPLES[examples.selectedIndex - 1] ?? [];
    if (!example) return;
    exampleBoard = undefined;
    puzzle.edit({ goal: 'blank-last', labels: null, ...example });
    // Walking past that example must not leave its way of counting behind.
    if (metric || isMetricLent) puzzle.metric = metric ?? 'single-tile';
    isMetricLent = !!metric;
    exampleBoard = puzzle.state.board;
  };
  puzzle.addEventListener('statechange', showPickers);
  showPickers();
}
