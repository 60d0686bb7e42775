// From a screenshot of a scrambled picture to its moves: where the dialog meets the page.

import { byId } from '../../shared/dom.ts';
import { puzzle } from '../elements.ts';
import { editWithTiles } from '../picture.ts';
import { chooseView } from '../views.ts';
import type { Draft } from './draft.ts';
import { recallDraft } from './keeping.ts';
import type { Reading } from './messages.ts';
import { puzzleOf } from './puzzle.ts';
import { Session } from './session.ts';
import { drawFaces } from './view/faces.ts';

let session: Session;

function solve(draft: Draft, { order: proposed, empty, alike, faces }: Reading): void {
  const order = draft.order ?? proposed;
  const picture = drawFaces(
    order.map((cell) => faces[cell]),
    draft.cols,
  );
  chooseView('solve');
  editWithTiles(
    puzzleOf(order, draft.cols, empty, draft.allowsAlike ? alike : []),
    picture.toDataURL('image/jpeg'),
  );
  puzzle.focus({ preventScroll: true });
  byId('stage').scrollIntoView();
}

export const isReadingScreenshot = (): boolean => session.isOpen;

/** `useAsPicture` is offered, in case the file shows no scrambled board. */
export const openScreenshot = (file: File, useAsPicture: () => void): Promise<void> =>
  session.take(file, useAsPicture);

export function setUpScreenshot(): void {
  const draft = recallDraft();
  session = new Session(draft, solve);
  const button = byId('open-screenshot');
  button.ariaHasPopup = 'dialog';
  button.hidden = false;
  button.onclick = () => session.open();
  if (draft?.isOpen) session.open();
}
