// The boards and their answers as a file, for a language that the page cannot run.
import { html } from '../../shared/dom.ts';
import { allCases, simplestFirst } from './cases.ts';

/** Seven integers a line, and no heading: `scanf`, `cin` and `Scanner` read it as it is. */
export function downloadAnswers(): void {
  const lines = allCases()
    .sort(simplestFirst)
    .map(({ board, expected }) => `${[...board.flat(), expected].join(' ')}\n`);
  const href = `data:text/plain,${encodeURIComponent(lines.join(''))}`;
  html('a', { href, download: 'sliding-puzzle-2x3.txt' }).click();
}
