// The words and pictures of a report.
import type { Board } from '../../../api/index.ts';
import { grouped } from '../../shared/counts.ts';
import { html } from '../../shared/dom.ts';

/** For the page's own sentences, in which `backticks` mark code. */
export function prose(text: string): HTMLElement {
  const parts = text.split('`').map((part, index) => (index % 2 ? html('code', {}, part) : part));
  return html('p', {}, ...parts);
}

export function picture(board: Board, attributes: Record<string, string> = {}): HTMLElement {
  const figure = document.createElement('sliding-puzzle-figure');
  const all = { board: Slidewise.formatBoard(board), ...attributes };
  for (const [name, value] of Object.entries(all)) figure.setAttribute(name, value);
  return figure;
}

export const counted = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
