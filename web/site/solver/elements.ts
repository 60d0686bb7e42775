// The nodes of index.html that more than one script needs.
import type { SlidingPuzzleElement, SlidingPuzzleSearchElement } from '../../element/index.ts';
import { byId } from '../shared/dom.ts';

// From a template, so that they never show the example in place of a link's board.
byId('stage').append(document.importNode(byId<HTMLTemplateElement>('elements').content, true));

export const puzzle = document.querySelector('sliding-puzzle') as SlidingPuzzleElement;
export const search = document.querySelector('sliding-puzzle-search') as SlidingPuzzleSearchElement;
