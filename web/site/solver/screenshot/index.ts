// From a screenshot of a scrambled picture to its moves: where the dialog meets the page.

import { byId } from '../../shared/dom.ts';
import { foldAway, replacePuzzle } from '../bar.ts';
import { chooseView, puzzle, watch } from '../store.ts';
import type { Draft } from './draft.ts';
import type { Reading } from './messages.ts';
import { puzzleOf } from './puzzle.ts';
import { Session } from './session.ts';
import { drawFaces } from './view/faces.ts';

const session = new Session(solve);

function solve(draft: Draft, { order: proposed, empty, alike, faces }: Reading): void {
  const order = draft.order ?? proposed;
  const picture = drawFaces(
    order.map((cell) => faces[cell]),
    draft.cols,
  );
  chooseView('solve');
  const change = puzzleOf(order, draft.cols, empty, draft.allowsAlike ? alike : []);
  replacePuzzle({ ...change, image: picture.toDataURL('image/jpeg') });
  foldAway('rules');
  puzzle.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** `useAsPicture` is offered, in case the file shows no scrambled board. */
export const openScreenshot = (file: File, useAsPicture: () => void): Promise<void> =>
  session.take(file, useAsPicture);

export function setUpScreenshot(): void {
  byId('open-screenshot').onclick = () => session.open();
  watch(() => session.follow());
}
