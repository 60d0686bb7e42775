// In a game the arrow keys belong to the tiles, so a control that was pointed at gives the focus back.
import { puzzle } from './store.ts';

export function focusGame(): void {
  const isCovered = document.querySelector('dialog[open]');
  if (puzzle.mode === 'play' && !puzzle.hidden && !isCovered) puzzle.focus({ preventScroll: true });
}

export function setUpFocus(): void {
  // Someone who works the controls by keyboard keeps their place among them.
  let isPointing = false;
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(
      type,
      () => {
        isPointing = type === 'pointerdown';
      },
      true,
    );
  }
  for (const [type, controls] of [
    ['click', 'button, input:checked'],
    ['change', 'select, input'],
  ]) {
    addEventListener(type, ({ target }) => {
      // In the review, the arrow keys walk its moves.
      const isOwn = (target as Element).closest('#review');
      if (isPointing && !isOwn && (target as Element).matches(controls)) focusGame();
    });
  }
  addEventListener('close', () => isPointing && focusGame(), true);
}
