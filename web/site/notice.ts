// A message that floats in sight, wherever the page is scrolled to, until the reader goes on.
import { byId } from './dom.ts';

const notice = byId('notice');

export function notify(message: string): void {
  notice.textContent = message;
}

addEventListener('click', ({ target }) => target === notice || notify(''), true);
addEventListener('keydown', ({ ctrlKey, metaKey }) => ctrlKey || metaKey || notify(''), true);
