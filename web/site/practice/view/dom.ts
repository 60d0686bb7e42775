// Builds the nodes of a report. Strings always become text, never markup.
import type { Board } from '../../../api/index.ts';

export type Content = Node | string | null | false;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...content: Content[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...content.filter((part) => part !== null && part !== false));
  return node;
}

/** For the page's own sentences, in which `backticks` mark code. */
export function prose(text: string): HTMLElement {
  const parts = text.split('`').map((part, index) => (index % 2 ? make('code', {}, part) : part));
  return make('p', {}, ...parts);
}

export function picture(board: Board, attributes: Record<string, string> = {}): HTMLElement {
  const figure = document.createElement('sliding-puzzle-figure');
  const all = { board: Slidewise.formatBoard(board), ...attributes };
  for (const [name, value] of Object.entries(all)) figure.setAttribute(name, value);
  return figure;
}

export const grouped = (count: number): string => count.toLocaleString('en');

export const counted = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
