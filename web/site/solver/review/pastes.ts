// Leads from a pasted game to its review, in play mode too.

import { byId } from '../../shared/dom.ts';
import { notify } from '../notice.ts';
import { chooseView, page, puzzle } from '../store.ts';
import { keyOf } from './game.ts';

/** The puzzle keeps the text, and asks under its text box, which only solve mode shows. */
function showQuestion(): void {
  chooseView('solve');
  notify('');
  requestAnimationFrame(() => puzzle.scrollIntoView({ block: 'end' }));
}

export function followPastes(unfold: () => void): void {
  const follow = (event: ClipboardEvent) => {
    const before = keyOf(page);
    const text = event.clipboardData?.getData('text');
    const isNewText = text !== puzzle.state.text;
    const isInBox = event.composedPath()[0] instanceof HTMLTextAreaElement;
    // By then the puzzle has read it.
    setTimeout(() => {
      if (!isInBox && isNewText && puzzle.state.text === text) showQuestion();
      if ([before, ''].includes(keyOf(page))) return;
      unfold();
      if (!isInBox) byId('review').scrollIntoView({ block: 'nearest' });
    });
  };
  addEventListener('paste', follow, true);
}
