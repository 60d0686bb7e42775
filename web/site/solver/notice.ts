// A message that floats in sight, wherever the page is scrolled to, until the reader goes on.
import { byId } from '../shared/dom.ts';

const notice = byId('notice');

export function notify(message: string): void {
  notice.textContent = message;
}

addEventListener('click', ({ target }) => target === notice || notify(''), true);
// Tab has to reach a button in the message, and Enter to press it.
addEventListener(
  'keydown',
  ({ ctrlKey, metaKey, key, target }) => {
    const isForButton =
      notice.children.length > 0 &&
      (/Tab|Shift/.test(key) || (key !== 'Escape' && notice.contains(target as Node)));
    if (!ctrlKey && !metaKey && !isForButton) notify('');
  },
  true,
);
