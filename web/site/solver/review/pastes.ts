// Leads from a pasted game to its review, in play mode too.
import { page } from '../store.ts';
import { keyOf } from './game.ts';

export function followPastes(review: () => void): void {
  const follow = () => {
    const before = keyOf(page);
    // By then the puzzle has read it.
    setTimeout(() => [before, ''].includes(keyOf(page)) || review());
  };
  addEventListener('paste', follow, true);
}
