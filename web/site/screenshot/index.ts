// From a screenshot of a scrambled picture to its moves.
import { byId } from '../page.ts';

export function setUpScreenshot(): void {
  byId('open-screenshot').ariaHasPopup = 'dialog';
}
