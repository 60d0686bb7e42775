// The nodes of index.html that more than one script needs.
import type { SlidingPuzzleElement, SlidingPuzzleSearchElement } from '../element/index.ts';

export const puzzle = document.querySelector('sliding-puzzle') as SlidingPuzzleElement;
export const search = document.querySelector('sliding-puzzle-search') as SlidingPuzzleSearchElement;

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function notify(message: string): void {
  byId('notice').textContent = message;
}
